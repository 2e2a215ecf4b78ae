import { makeRecord } from '@three-skulls/shared/engine/record';
import { recordedMatch } from '@three-skulls/shared/engine/testing/recorded';
import { verifyRecord } from '@three-skulls/shared/engine/verification';
import { games } from '@three-skulls/shared/games/registry';
import type { MatchFeed } from '../../kit/contract';
import { createReplayPlayer } from './replay-player';
import { chaptersOf, playersAt } from '../records/timeline';

function replayOf(game: (typeof games)[number]) {
  const text = JSON.stringify(makeRecord(recordedMatch(game, ['Ann', 'Bo', 'Cy'])));
  const replay = verifyRecord(new TextEncoder().encode(text), games);
  if (!replay.ok) throw new Error(replay.fault.code);
  return replay;
}

/** Attaches a scene, and lists the steps that it is asked to act out. */
function watch(feed: MatchFeed) {
  const acted: number[] = [];
  feed.attach({ animate: async (_, after) => void acted.push(after.step), show: () => {} });
  return acted;
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

describe.each(games)('a replay of $id', (game) => {
  const replay = replayOf(game);

  test('acts out every move once, in order, and stops on the result', async () => {
    const player = createReplayPlayer(replay, async () => {});
    const acted = watch(player.feed.value);
    player.toggle();
    await settled();

    expect(acted).toEqual(replay.record.decisions.map((_, index) => index + 1));
    expect(player.playing.value).toBe(false);
    expect(player.feed.value.shown.value.result).toEqual(replay.record.result);
  });

  test('keeps its place when the viewpoint changes, and shows each only its own', () => {
    const player = createReplayPlayer(replay, async () => {});
    player.seek(9);
    const [open, seated, spectator] = (['open', 1, null] as const).map((viewpoint) => {
      player.watchFrom(viewpoint);
      return player.feed.value.shown.value;
    });
    const hands = [0, 1, 2].map((seat) => replay.rules.ownView(replay.steps[9].state, seat));

    expect(open).toMatchObject({ step: 9, view: { own: null }, openHands: hands });
    expect(seated).toMatchObject({ step: 9, view: { own: hands[1] }, openHands: null });
    expect(spectator).toMatchObject({ step: 9, view: { own: null }, openHands: null });
  });

  test('has chapters from its first step, each further on than the last', () => {
    const chapters = chaptersOf(replay);
    const reached = chapters.map(({ progress }) => progress.at);
    expect(chapters[0].step).toBe(0);
    expect(chapters.length).toBeGreaterThan(1);
    expect(reached).toEqual([...new Set(reached)].sort((one, other) => one - other));
  });
});

describe('the controls', () => {
  const replay = replayOf(games[0]);

  /** A player whose time passes only when it is told to. */
  function heldReel() {
    const waiting: (() => void)[] = [];
    const player = createReplayPlayer(replay, () => new Promise((resolve) => waiting.push(resolve)));
    async function letOneMovePass() {
      // Once for watching the move, and once for the beat after it.
      for (let waits = 0; waits < 2; waits++) {
        for (const release of waiting.splice(0)) release();
        await settled();
      }
    }
    return { player, letOneMovePass, acted: watch(player.feed.value) };
  }

  test('pausing and playing again at once does not double the pace', async () => {
    const { player, letOneMovePass, acted } = heldReel();
    for (let presses = 0; presses < 3; presses++) player.toggle();
    await letOneMovePass();
    expect(acted).toEqual([1, 2, 3]);
  });

  test('seeking pauses, acts nothing out, and stays within the match', async () => {
    const { player, letOneMovePass, acted } = heldReel();
    player.toggle();
    player.seek(1_000_000);
    await letOneMovePass();
    expect([player.feed.value.shown.value.step, player.playing.value, acted]).toEqual([player.lastStep, false, [1]]);

    player.forward();
    expect(player.step.value).toBe(player.lastStep);
    player.seek(-1);
    expect(player.feed.value.shown.value.step).toBe(0);
  });

  test('quick steps all count, and playing from the end starts again', async () => {
    const { player } = heldReel();
    for (let press = 0; press < 5; press++) player.forward();
    await settled();
    expect(player.feed.value.shown.value.step).toBe(5);

    player.seek(player.lastStep);
    player.toggle();
    expect([player.step.value, player.playing.value]).toEqual([1, true]);
  });

  test('a seat is marked only while a stand-in answers for it', () => {
    const [first, ...rest] = replay.record.decisions;
    const minded = {
      ...replay,
      record: { ...replay.record, decisions: [{ ...first, by: 'stand-in' as const }, ...rest] },
    };
    const back = rest.findIndex(({ seat }) => seat === first.seat) + 2;
    expect([0, 1, back].map((step) => playersAt(minded, step)[first.seat].standIn)).toEqual([false, true, false]);
  });
});
