import { effect } from '@preact/signals';
import { chooseAction } from '@three-skulls/shared/engine/bots';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { makeRecord } from '@three-skulls/shared/engine/record';
import { questionAt } from '@three-skulls/shared/engine/review';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import { recordedMatch } from '@three-skulls/shared/engine/testing/recorded';
import { verifyRecord, type Replay } from '@three-skulls/shared/engine/verification';
import { games } from '@three-skulls/shared/games/registry';
import { createPracticeFeed, type PracticeSettings } from './practice-feed';

function practiceOf(game, changes: Partial<PracticeSettings> = {}) {
  const record = makeRecord(recordedMatch(game, ['Ann', 'Bo']));
  const replay = verifyRecord(new TextEncoder().encode(JSON.stringify(record)), games) as Replay;
  const bots = game.bots(replay.rules, replay.options);
  const step = record.decisions.findIndex(
    ({ seat }, at) => seat === 0 && at > record.decisions.length / 2 && questionAt(replay, at, 0).actions.length > 1,
  );
  const random = fastRandom(1);
  const feed = createPracticeFeed({
    ...{ replay, step, seat: 0, seed: seedFromText('practice'), screen: { describe: () => 'Something happened.' } },
    choose: async (level, question) => chooseAction(bots, level, question, random),
    hint: async ({ actions }) => ({ action: actions[0], reason: { kind: 'first', figures: {} } }),
    wait: async () => undefined,
    ...changes,
  });
  /** Answers each prompt twice, as a double tap would. */
  const playOn = () =>
    new Promise<void>((resolve) =>
      effect(() => {
        const [prompt, { view, result }] = [feed.prompt.value, feed.shown.value];
        if (result || feed.failed.value) return resolve();
        if (!prompt) return;
        const action = bots.normal({ view, actions: prompt.actions }, random);
        feed.act(action);
        feed.act(action);
      }),
    );
  return { feed, replay, step, playOn };
}

test.each(games)('$id goes on from the middle of a replay to a result', async (game) => {
  const { feed, replay, step, playOn } = practiceOf(game);
  const { view, actions } = questionAt(replay, step, 0);
  expect([feed.shown.value.view, feed.prompt.value?.actions]).toEqual([view, actions]);
  expect(feed.players.value.map(({ bot }) => bot)).toEqual([null, 'normal']);

  await feed.takeHint();
  expect(feed.advice.value?.action).toEqual(actions[0]);
  await playOn();
  expect([feed.failed.value, feed.advice.value, feed.sent.value]).toEqual([false, null, null]);
  expect(feed.shown.value.result).not.toBeNull();
  expect(feed.log.value.length).toBeGreaterThan(0);
});

test('a bot that cannot choose is reported', async () => {
  const { feed, playOn } = practiceOf(games[1], { choose: () => Promise.reject(new Error('The worker is gone.')) });
  await playOn();
  expect(feed.failed.value).toBe(true);
});
