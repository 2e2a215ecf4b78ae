import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { MatchFeed, Moment } from '../../kit/contract';
import { createPlayback } from '../../kit/playback/playback';
import { feedForWatching } from '../../kit/playback/watching';

/** Acts out missed steps on a table of their own, on which nothing can be played. */
export interface RecapPlayer {
  readonly feed: MatchFeed;
  /** A scene has been attached, so there is somewhere to act them out. */
  readonly ready: ReadonlySignal<boolean>;
  /** How many moves have been shown or begun. */
  readonly moves: ReadonlySignal<number>;
  /** Animates the next move. Returns whether there was one. */
  advance(): boolean;
}

/** The first of `steps` is the scene to start from. */
export function createRecapPlayer(present: MatchFeed, steps: readonly RecapStep[]): RecapPlayer {
  const playback = createPlayback({ ...momentOf(itemAt(steps, 0)), events: [] });
  const ready = signal(false);
  const moves = signal(0);
  const timeless = { asked: false, countdown: null, grace: null, bankSeconds: null };
  const players = computed(() => present.players.value.map((player) => ({ ...player, ...timeless })));
  const { rulesVersion, options, seat } = present;

  return {
    ready,
    moves,
    advance() {
      const next = steps[moves.peek() + 1];
      if (!next) return false;
      moves.value++;
      playback.push(momentOf(next));
      return true;
    },
    feed: {
      ...feedForWatching(playback, { rulesVersion, options, seat, players }),
      attach(scene) {
        ready.value = true;
        return playback.attach(scene);
      },
    },
  };
}

function momentOf({ step, view, events }: RecapStep): Moment {
  return { step, view, events, result: null, openHands: null };
}
