import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import type { Match } from '@three-skulls/shared/engine/match';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { promptId } from '@three-skulls/shared/protocol/messages';
import type { TableConnection } from '../../client/src/connection';
import { answer, join, open, sensibleAction, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, refusalOf } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions } from '../support/tables';
import { sampleOf } from '../support/thorough';

const server = serverForTests();

afterEach(() => jest.restoreAllMocks());

test('bids sent in the same instant all count, and are revealed in one change', async () => {
  const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const { code, tokens } = await prepareTable(server, { game: 'skull-king', players });
  const bidders = await Promise.all(tokens.map((token) => join(server, code, { token })));
  const viewer = (await join(server, code, { name: 'Gus', watch: true })) as TableConnection<SkullKingTypes>;
  const shown: unknown[] = [];
  viewer.on('step', () => shown.push(viewer.view!.shared.bids));

  await Promise.all(bidders.map((bidder, seat) => bidder.act(bidder.prompt!.id, { type: 'bid', bid: seat % 2 })));
  await until(() => viewer.step === 6);
  expect(shown).toEqual([null, null, null, null, null, [0, 1, 0, 1, 0, 1]]);
});

test('a double-clicked pass does not answer the window that follows', async () => {
  const isInWindow = ({ rules, state }: Match) => rules.interrupt(state, 1) !== null;
  let earlier: Match | undefined;
  const isSecondWindow = (match: Match) => {
    const found = match.step > 0 && isInWindow(earlier!) && isInWindow(match);
    if (!found) earlier = match;
    return found;
  };
  const choose = ({ rules, state }: Match, seat: number) => rules.interrupt(state, seat)?.pass;
  const { bo, matchId, decisions } = await midMatch(server, 'skullywugs', { until: isSecondWindow, choose });
  const { prompt, step } = bo;

  await bo.act(`${matchId}:1:${decisions.at(-1)!.openedAt}`, { type: 'pass' });
  expect([bo.prompt, bo.step]).toEqual([prompt, step]);
});

describe.each(sampleOf(GAMES, 0))('%s', (game) => {
  test('a move sent twice counts once', async () => {
    const { bo } = await midMatch(server, game);
    const { step, prompt } = bo;
    const action = sensibleAction(bo);
    await Promise.all([bo.act(prompt!.id, action), bo.act(prompt!.id, action)]);
    await bo.act(prompt!.id, action);
    expect(await refusalOf(bo.act(prompt!.id, { type: 'another' }))).toBe('stale-prompt');
    expect(bo.step).toBe(step + 1);
  });

  test('a move whose reply was lost is resent after the reconnect, and counts once', async () => {
    const network = await startNetwork(server);
    const { ann, bo } = await midMatch(server, game, {}, network);
    const { step } = bo;

    network.loseAnswers();
    const answered = answer(bo);
    await until(() => ann.step > step);
    network.cut();
    network.restore();
    await answered;
    expect([ann.step, bo.step]).toEqual([step + 1, step + 1]);
  });

  test('an answer and its timeout, or a returning player and their stand-in, make one decision', async () => {
    // From the match as it was stored, since on a slow machine the prompt can close before Bo has seen it.
    async function answerFirstPrompt(table: Awaited<ReturnType<typeof midMatch>>, bo: TableConnection) {
      const { openedAt, actions } = table.match.prompts[1]!;
      const id = promptId({ matchId: table.matchId, seat: 1, openedAt });
      return { ...table, outcome: await refusalOf(bo.act(id, actions[0])) };
    }
    const crossings = [-12, -4, 0, 4, 12].flatMap((offsetMs) => [
      async () => {
        const table = await midMatch(server, game, { settings: { clock: { mode: 'decision', seconds: 2 } } });
        await sleep((table.bo.table.seats[1].countdown?.endsAt ?? 0) - Date.now() + offsetMs);
        return answerFirstPrompt(table, table.bo);
      },
      async () => {
        const table = await midMatch(server, game, { settings: { graceSeconds: 1 } });
        await table.bo.close();
        await sleep(1000 + 4 * offsetMs);
        return answerFirstPrompt(table, await join(server, table.code, { token: table.bo.token }));
      },
    ]);

    for (const { match, matchId, outcome } of await Promise.all(crossings.map((cross) => cross()))) {
      const { openedAt } = match.prompts[1]!;
      const stored = await storedDecisions(server, matchId);
      expect(stored.filter((decision) => decision.seat === 1 && decision.openedAt === openedAt)).toHaveLength(1);
      expect(['accepted', 'stale-prompt']).toContain(outcome);
    }
  });

  test('of two who take the last seat, one sits and the other is offered to watch', async () => {
    const host = await open(server, { game });
    while (host.table.people.length < host.table.plan.seats.max - 1) await host.addBot();
    const outcomes = await Promise.all(['Bo', 'Cy'].map((name) => refusalOf(join(server, host.code, { name }))));
    expect(outcomes.sort()).toEqual(['accepted', 'table-full']);
    await expect(join(server, host.code, { name: 'Di' })).rejects.toThrow(/watch/);
    expect((await join(server, host.code, { name: 'Di', watch: true })).seat).toBeNull();
  });

  test('eight who open a sleeping table at once meet in one room', async () => {
    const { code } = await prepareTable(server, { game, players: ['Ann', 'Bo'] });
    const eight = await Promise.all([...'CDEFGHIJ'].map((name) => join(server, code, { name, watch: true })));
    await Promise.all(eight.map(caughtUp));
    const headcounts = eight.map(({ table }) => table.people.filter((person) => person.connected).length);
    expect(headcounts).toEqual(Array(8).fill(8));
  });

  test.each([-3_600_000, 3_600_000])('a device whose clock is %d ms off counts down rightly', async (errorMs) => {
    const { code, tokens } = await midMatch(server, game, { settings: { clock: { mode: 'decision', seconds: 600 } } });
    const trueNow = Date.now;
    jest.spyOn(Date, 'now').mockImplementation(() => trueNow() + errorMs);

    const bo = await join(server, code, { token: tokens[1] });
    const secondsLeft = (bo.table.seats[1].countdown!.endsAt - Date.now()) / 1000;
    expect(Math.abs(secondsLeft - 600)).toBeLessThan(60);
  });
});
