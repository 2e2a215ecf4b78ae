import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Replay } from '@three-skulls/shared/engine/verification';
import type { MatchFeed } from '../../kit/contract';
import { createPlayback, type Playback } from '../../kit/playback/playback';
import { feedForWatching } from '../../kit/playback/watching';
import { momentAt, playersAt, viewerOf, type Viewpoint } from '../records/timeline';

/** The pause between one move and the next. */
const PAUSE_SECONDS = 0.4;

/** A recorded match that can be played, stepped through and seen from any side. */
export interface ReplayPlayer {
  readonly lastStep: number;
  /** The step that is shown, or is being animated. */
  readonly step: ReadonlySignal<number>;
  readonly playing: ReadonlySignal<boolean>;
  readonly viewpoint: ReadonlySignal<Viewpoint>;
  /** A new one for each viewpoint. */
  readonly feed: ReadonlySignal<MatchFeed>;
  /** Plays or pauses. From the end, it starts again. */
  toggle(): void;
  pause(): void;
  /** Pauses, and animates the next move. */
  forward(): void;
  /** Pauses, and shows a step without animating it. */
  seek(step: number): void;
  watchFrom(viewpoint: Viewpoint): void;
}

/** Resolves after this much of the match's own time, which the viewer's settings may shorten. */
type Wait = (seconds: number) => Promise<void>;

export function createReplayPlayer(replay: Replay, wait: Wait): ReplayPlayer {
  const lastStep = replay.steps.length - 1;
  const step = signal(0);
  const viewpoint = signal<Viewpoint>('open');
  /** A new symbol each time play starts, so that an older play loop can tell that it should stop. */
  const run = signal<symbol | null>(null);
  const playback = computed(() => createPlayback({ ...momentAt(replay, step.peek(), viewpoint.value), events: [] }));

  /** Returns how many seconds the move takes to watch. */
  function animateNext(): number {
    const moment = momentAt(replay, step.peek() + 1, viewpoint.peek());
    step.value = moment.step;
    playback.peek().push(moment);
    const { events, state } = itemAt(replay.steps, moment.step);
    return replay.rules.secondsToWatch(events, state);
  }

  async function keepPlaying(thisRun: symbol): Promise<void> {
    while (run.peek() === thisRun && step.peek() < lastStep) {
      // With reduced motion a scene takes no time, but its move still has to be read.
      await wait(animateNext());
      await playback.peek().idle();
      await wait(PAUSE_SECONDS);
    }
    if (run.peek() === thisRun) pause();
  }

  function pause(): void {
    run.value = null;
  }

  function seek(to: number): void {
    batch(() => {
      pause();
      step.value = Math.max(0, Math.min(lastStep, to));
      playback.peek().jump(momentAt(replay, step.peek(), viewpoint.peek()));
    });
  }

  return {
    lastStep,
    step,
    viewpoint,
    playing: computed(() => run.value !== null),
    feed: computed(() => feedOf(replay, playback.value, viewpoint.value)),
    pause,
    seek,
    toggle() {
      if (run.peek() !== null) return pause();
      if (step.peek() === lastStep) seek(0);
      run.value = Symbol('run');
      void keepPlaying(run.value);
    },
    forward() {
      pause();
      if (step.peek() === lastStep) return;
      playback.peek().skip();
      animateNext();
    },
    watchFrom: (chosen) => void (viewpoint.value = chosen),
  };
}

function feedOf(replay: Replay, playback: Playback, viewpoint: Viewpoint): MatchFeed {
  return feedForWatching(playback, {
    rulesVersion: replay.record.rulesVersion,
    options: replay.options,
    seat: viewerOf(viewpoint),
    isReplay: true,
    players: computed(() => playersAt(replay, playback.shown.value.step)),
  });
}
