import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@three-skulls/shared/engine/match';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { readPromptId } from '@three-skulls/shared/protocol/messages';
import type { TableConnection } from '../../client/src/connection';
import { answer, join, nextChange, open, playToEnd, sensibleAction, until } from '../support/clients';
import { GAMES, midMatch, placeOf, refusalOf } from '../support/company';
import { serverForTests } from '../support/server';
import { withStore } from '../support/tables';

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const TABLES_OF_EACH_GAME = KILLS > 3 ? 4 : 2;
const LONGEST_LIFE_MS = 600;
const MS_FOR_EACH_KILL = 30_000;

const server = serverForTests();

async function killAndAwait(...people: TableConnection[]) {
  await server.halt('SIGKILL');
  await until(() => people.every(({ status }) => status === 'reconnecting'));
  await sleep(300);
  await server.restart();
  await until(() => people.every(({ status }) => status === 'connected'));
}

test('killed in an interrupt window or with half the bids in, it comes back to the same prompts and clocks', async () => {
  const inWindow = ({ rules, state }: Match) => rules.interrupt(state, 1) !== null;
  const clock = { mode: 'bank', seconds: 600 } as const;
  const window = await midMatch(server, 'skullywugs', { options: { windowSeconds: 60 }, until: inWindow });
  const bidding = await midMatch(server, 'skull-king', { until: () => true, settings: { clock } });
  await answer(bidding.ann);
  await until(() => bidding.bo.step === 1);
  const people = [window.ann, window.bo, bidding.ann, bidding.bo];
  const before = people.map(placeOf);

  const killedAt = Date.now();
  await killAndAwait(...people);
  expect(people.map(placeOf)).toEqual(before);
  expect(window.bo.table.seats[1].countdown!.endsAt).toBeGreaterThan(killedAt + 60_000);
  expect(bidding.bo.table.seats[1].countdown!.endsAt).toBeGreaterThan(killedAt + 600_000);
  await Promise.all([answer(window.bo), answer(bidding.bo)]);
});

test('SIGTERM ends it cleanly in mid-play, and nobody has left their table', async () => {
  const tables = await Promise.all(GAMES.map((game) => midMatch(server, game)));
  const people = tables.flatMap(({ ann, bo }) => [ann, bo]);
  const playing = playToEnd(...people);

  expect(await server.halt('SIGTERM')).toBe(0);
  await server.restart();
  await playing;
  for (const { ann } of tables) {
    const { decisions } = JSON.parse(await ann.exportMatch());
    expect(decisions.filter(({ by }) => by !== 'player')).toEqual([]);
  }
});

test(
  `killed ${KILLS} times while many tables play, it keeps every acknowledged decision and finishes every match`,
  async () => {
    const random = fastRandom(KILLS);
    const acknowledged: { matchId: string; seat: number; openedAt: number; action: unknown }[] = [];
    let killing = true;

    async function keepPlaying(player: TableConnection, isDone: () => boolean) {
      while (!isDone()) {
        const { prompt, table } = player;
        if (prompt && !table.paused) {
          const action = sensibleAction(player);
          const outcome = await refusalOf(player.act(prompt.id, action));
          expect(['accepted', 'stale-prompt', 'no-match']).toContain(outcome);
          if (outcome === 'accepted') acknowledged.push({ ...readPromptId(prompt.id)!, action });
        } else if (killing && table.hostId === player.personId && table.phase === 'finished')
          await refusalOf(player.rematch());
        else await Promise.race([nextChange(player), sleep(200)]);
      }
    }

    /** Only a host who is back on line knows whether the last rematch began, so the guest stays as long as they do. */
    async function playAt([host, guest]: TableConnection[]) {
      let hasHostGone = false;
      const isOver = () => !killing && host.status === 'connected' && host.table.phase !== 'playing';
      await Promise.all([
        keepPlaying(host, isOver).then(() => (hasHostGone = true)),
        keepPlaying(guest, () => hasHostGone),
      ]);
    }

    async function seatTable(game: string) {
      const host = await open(server, { game, graceSeconds: 600 });
      const guest = await join(server, host.code, { name: 'Bo' });
      await host.addBot('normal');
      await host.start();
      await until(() => guest.table.match);
      return [host, guest];
    }

    const tables = await Promise.all(GAMES.flatMap((game) => Array(TABLES_OF_EACH_GAME).fill(game)).map(seatTable));
    const playing = Promise.all(tables.map(playAt));
    for (let kill = 0; kill < KILLS; kill++) {
      const enough = acknowledged.length + tables.length;
      await Promise.race([playing, until(() => acknowledged.length > enough)]);
      await sleep(random.below(LONGEST_LIFE_MS));
      await server.restart();
    }
    killing = false;
    await playing;

    const matchIds = new Set(acknowledged.map(({ matchId }) => matchId));
    await withStore(server, async (store) => {
      for (const id of matchIds) {
        const { decisions, end } = (await store.readMatch(id))!;
        const keyOf = ({ seat, openedAt, action }) => JSON.stringify([seat, openedAt, action]);
        const stored = new Set(decisions.map(keyOf));
        expect(acknowledged.filter((taken) => taken.matchId === id && !stored.has(keyOf(taken)))).toEqual([]);
        expect(new Set(decisions.map(({ seat, openedAt }) => `${seat} ${openedAt}`)).size).toBe(decisions.length);
        expect(end?.status).toBe('finished');
      }
    });
    if (process.env.CRASH_KILLS) {
      process.stdout.write(`${KILLS} kills, ${matchIds.size} matches, ${acknowledged.length} acknowledged decisions\n`);
    }
  },
  KILLS * MS_FOR_EACH_KILL,
);
