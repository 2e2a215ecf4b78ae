import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { Moment, Performer } from '../contract';

/** With more steps than this waiting, watching them all would be worse than missing them. */
const MOST_WAITING = 12;
/** A scene that never finishes, or ignores a skip, must not hold up the match. */
const LONGEST_PERFORMANCE_MS = 40_000;
const TIME_TO_STOP_MS = 300;

/** Acts out moments one after another, and always ends on the newest. */
export interface Playback<Types extends GameTypes = GameTypes> {
  readonly shown: ReadonlySignal<Moment<Types>>;
  readonly performing: ReadonlySignal<boolean>;
  /** Acts this moment out after those that are waiting. One that is not the next step is jumped to. */
  push(moment: Moment<Types>): void;
  /** Shows this moment as soon as the scene has stopped, and drops those that are waiting. */
  jump(moment: Moment<Types>): void;
  /** Jumps to the newest moment. */
  skip(): void;
  /** Jumps to just before the newest moment, and acts out only that. */
  hurry(): void;
  attach(performer: Performer<Types>): () => void;
  /** Resolves once the newest moment is shown. */
  idle(): Promise<void>;
}

interface Cue<Types extends GameTypes> {
  readonly moment: Moment<Types>;
  readonly acted: boolean;
}

export function createPlayback<Types extends GameTypes>(first: Moment<Types>): Playback<Types> {
  const shown = signal(first);
  const performing = signal(false);
  let performer: Performer<Types> | null = null;
  let newest = first;
  let waiting: Cue<Types>[] = [];
  let current: AbortController | null = null;
  let finished = Promise.resolve();

  function advance(): void {
    while (!current) {
      const cue = waiting.shift();
      if (!cue) break;
      if (cue.acted && performer) finished = actOut(performer, cue.moment);
      else show(cue.moment);
    }
    performing.value = current !== null;
  }

  async function actOut(scene: Performer<Types>, moment: Moment<Types>): Promise<void> {
    current = new AbortController();
    performing.value = true;
    await performSafely(scene, shown.peek(), moment, current);
    batch(() => {
      show(moment);
      current = null;
      if (waiting.length === 0) performing.value = false;
    });
    advance();
  }

  function show(moment: Moment<Types>): void {
    batch(() => {
      shown.value = moment;
      try {
        performer?.show(moment);
      } catch (fault) {
        console.error(fault);
      }
    });
  }

  function replaceWaiting(cues: Cue<Types>[]): void {
    waiting = cues;
    current?.abort();
    advance();
  }

  function jump(moment: Moment<Types>): void {
    newest = moment;
    replaceWaiting([unacted(moment)]);
  }

  function skip(): void {
    replaceWaiting(waiting.length > 0 ? [unacted(newest)] : []);
  }

  return {
    shown,
    performing,
    jump,
    skip,
    push(moment) {
      if (moment.step !== newest.step + 1 || waiting.length >= MOST_WAITING) return jump(moment);
      newest = moment;
      waiting.push({ moment, acted: true });
      advance();
    },
    hurry() {
      const last = waiting.at(-1);
      const beforeLast = waiting.at(-2);
      if (last) replaceWaiting(beforeLast ? [unacted(beforeLast.moment), last] : [last]);
    },
    attach(scene) {
      performer = scene;
      show(shown.peek());
      return () => {
        if (performer !== scene) return;
        performer = null;
        skip();
      };
    },
    async idle() {
      while (current) await finished;
    },
  };
}

function unacted<Types extends GameTypes>(moment: Moment<Types>): Cue<Types> {
  return { moment: { ...moment, events: [] }, acted: false };
}

async function performSafely<Types extends GameTypes>(
  scene: Performer<Types>,
  before: Moment<Types>,
  after: Moment<Types>,
  skip: AbortController,
): Promise<void> {
  let timer = setTimeout(() => skip.abort(), LONGEST_PERFORMANCE_MS);
  const givenUp = new Promise<void>((resolve) => {
    skip.signal.addEventListener('abort', () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, TIME_TO_STOP_MS);
    });
  });
  try {
    await Promise.race([scene.perform(before, after, skip.signal), givenUp]);
  } catch (fault) {
    // The `show` that follows makes the scene right again.
    console.error(fault);
  } finally {
    clearTimeout(timer);
  }
}
