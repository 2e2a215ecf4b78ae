import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@three-skulls/shared/engine/match';
import { answer, until } from '../support/clients';
import { caughtUp, GAMES, midMatch } from '../support/company';
import { serverForTests } from '../support/server';
import { storedDecisions } from '../support/tables';
import { sampleOf } from '../support/thorough';

const server = serverForTests();

describe.each(sampleOf(GAMES, 0))('%s', (game) => {
  test('when a clock runs out the table decides, and says so', async () => {
    const { ann, match } = await midMatch(server, game, { settings: { clock: { mode: 'decision', seconds: 1 } } });
    const timedOut = await until(() => ann.recent.find(({ step }) => step === match.step + 1));
    expect(timedOut.answeredFor).toEqual({ seat: 1, by: 'clock' });
  });

  test('a bank is charged for thinking, and not for a pause', async () => {
    const { ann, bo, match, matchId } = await midMatch(server, game, {
      settings: { clock: { mode: 'bank', seconds: 600 } },
    });
    const { endsAt } = bo.table.seats[1].countdown!;
    await sleep(200);
    await ann.setPaused(true);
    expect(ann.table.seats[1].countdown).toBeNull();
    await sleep(200);
    await ann.setPaused(false);
    await caughtUp(bo);
    expect(bo.table.seats[1].countdown!.endsAt - endsAt).toBeGreaterThanOrEqual(195);

    await answer(bo);
    const { clockMs } = (await storedDecisions(server, matchId))[match.step];
    expect(clockMs).toBeGreaterThanOrEqual(195);
    expect(bo.table.seats.map((seat) => seat.bankSeconds)).toEqual([600, Math.ceil(600 - clockMs / 1000)]);
  });
});

test('with clocks off a window still runs out, as a pass, while a lone legal move waits for its player', async () => {
  const inWindow = ({ rules, state }: Match) => rules.interrupt(state, 1) !== null;
  const hasOneMove = ({ prompts }: Match) => prompts[1]?.actions.length === 1 && !prompts[0];
  const window = await midMatch(server, 'skullywugs', { options: { windowSeconds: 5 }, until: inWindow });
  const forced = await midMatch(server, 'skull-king', { until: hasOneMove });
  expect(forced.bo.table.seats[1].countdown).toBeNull();

  await until(() => window.ann.step > window.match.step);
  const stored = await storedDecisions(server, window.matchId);
  expect(stored[window.match.step]).toMatchObject({ seat: 1, action: { type: 'pass' }, by: 'clock' });
  await caughtUp(forced.bo);
  expect(forced.bo.step).toBe(forced.match.step);
});
