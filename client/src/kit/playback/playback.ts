import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { Moment, AnimatedScene } from '../contract';

/** With more steps than this in the queue, playback jumps to the newest. */
const MAX_QUEUED = 12;
/** A scene that never finishes, or ignores a skip, must not hold up the match. */
const MAX_ANIMATION_MS = 40_000;
const TIME_TO_STOP_MS = 300;

/** Animates moments one after another, and always ends on the newest. */
export interface Playback<Types extends GameTypes = GameTypes> {
  readonly shown: ReadonlySignal<Moment<Types>>;
  readonly animating: ReadonlySignal<boolean>;
  /** Queues a moment to be animated. If it is not the next step, playback jumps to it. */
  push(moment: Moment<Types>): void;
  /** Shows this moment as soon as the scene has stopped, and drops those that are waiting. */
  jump(moment: Moment<Types>): void;
  /** Jumps to the newest moment. */
  skip(): void;
  /** Drops the queue, and animates only the newest moment. */
  hurry(): void;
  attach(attached: AnimatedScene<Types>): () => void;
  /** Resolves once the newest moment is shown. */
  idle(): Promise<void>;
}

interface QueuedMoment<Types extends GameTypes> {
  readonly moment: Moment<Types>;
  readonly animated: boolean;
}

export function createPlayback<Types extends GameTypes>(first: Moment<Types>): Playback<Types> {
  const shown = signal(first);
  const animating = signal(false);
  let attached: AnimatedScene<Types> | null = null;
  let newest = first;
  let waiting: QueuedMoment<Types>[] = [];
  let current: AbortController | null = null;
  let finished = Promise.resolve();

  function advance(): void {
    while (!current) {
      const queued = waiting.shift();
      if (!queued) break;
      if (queued.animated && attached) finished = animateStep(attached, queued.moment);
      else show(queued.moment);
    }
    animating.value = current !== null;
  }

  async function animateStep(scene: AnimatedScene<Types>, moment: Moment<Types>): Promise<void> {
    current = new AbortController();
    animating.value = true;
    await animateSafely(scene, shown.peek(), moment, current);
    batch(() => {
      show(moment);
      current = null;
      if (waiting.length === 0) animating.value = false;
    });
    advance();
  }

  function show(moment: Moment<Types>): void {
    batch(() => {
      shown.value = moment;
      try {
        attached?.show(moment);
      } catch (fault) {
        console.error(fault);
      }
    });
  }

  function replaceWaiting(queue: QueuedMoment<Types>[]): void {
    waiting = queue;
    current?.abort();
    advance();
  }

  function jump(moment: Moment<Types>): void {
    newest = moment;
    replaceWaiting([withoutAnimation(moment)]);
  }

  function skip(): void {
    replaceWaiting(waiting.length > 0 ? [withoutAnimation(newest)] : []);
  }

  return {
    shown,
    animating,
    jump,
    skip,
    push(moment) {
      if (moment.step !== newest.step + 1 || waiting.length >= MAX_QUEUED) return jump(moment);
      newest = moment;
      waiting.push({ moment, animated: true });
      advance();
    },
    hurry() {
      const last = waiting.at(-1);
      const beforeLast = waiting.at(-2);
      if (last) replaceWaiting(beforeLast ? [withoutAnimation(beforeLast.moment), last] : [last]);
    },
    attach(scene) {
      attached = scene;
      show(shown.peek());
      return () => {
        if (attached !== scene) return;
        attached = null;
        skip();
      };
    },
    async idle() {
      while (current) await finished;
    },
  };
}

function withoutAnimation<Types extends GameTypes>(moment: Moment<Types>): QueuedMoment<Types> {
  return { moment: { ...moment, events: [] }, animated: false };
}

async function animateSafely<Types extends GameTypes>(
  scene: AnimatedScene<Types>,
  before: Moment<Types>,
  after: Moment<Types>,
  skip: AbortController,
): Promise<void> {
  let timer = setTimeout(() => skip.abort(), MAX_ANIMATION_MS);
  const givenUp = new Promise<void>((resolve) => {
    skip.signal.addEventListener('abort', () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, TIME_TO_STOP_MS);
    });
  });
  try {
    await Promise.race([scene.animate(before, after, skip.signal), givenUp]);
  } catch (fault) {
    // The `show` that follows makes the scene right again.
    console.error(fault);
  } finally {
    clearTimeout(timer);
  }
}
