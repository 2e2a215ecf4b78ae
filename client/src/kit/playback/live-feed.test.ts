import { jest } from '@jest/globals';
import { signal } from '@preact/signals';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { createLiveFeed } from './live-feed';
import { fakeScene } from './testing/scene';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Ann's feed, over a connection that the test moves on by hand. */
function annsFeed() {
  const listeners = { change: () => {}, hint: (_seat: number) => {} };
  const connection = {
    seat: 0,
    step: 0,
    view: { shared: 0, own: null },
    prompt: null as unknown,
    result: null,
    recent: [] as unknown[],
    table: {
      match: { id: 'first', options: {} },
      settings: { pace: 'normal' },
      paused: null as string | null,
      people: ['Ann', 'Bo'].map((name) => ({ id: name, name, namesake: 1, look: 0, bot: null, connected: true })),
      seats: ['Ann', 'Bo'].map((personId) => ({ personId, countdown: null as unknown })),
    },
    act: jest.fn(() => Promise.resolve()),
    recap: jest.fn(),
    on: (name: keyof typeof listeners, listener: () => void) => ((listeners[name] = listener), () => {}),
  };
  const hidden = signal(false);
  const refusals: unknown[] = [];
  const feed = createLiveFeed(connection as never, {
    screen: { describe: String },
    hidden,
    onRefusal: (refusal) => refusals.push(refusal),
  })!;
  const scene = fakeScene();
  feed.attach(scene);

  function step({ asked = false, answeredFor = null as unknown } = {}) {
    const next = ++connection.step;
    connection.view = { shared: next, own: null };
    connection.recent = [...connection.recent, { step: next, events: [`Event ${next}.`], answeredFor }];
    connection.prompt = asked ? { id: `prompt ${next}`, actions: ['fire', 'pass'] } : null;
    listeners.change();
  }
  const log = () => feed.log.value.map(({ text }) => text);
  return { feed, scene, connection, listeners, hidden, refusals, step, log };
}

test('neither the question nor the log runs ahead of the dice', async () => {
  const { feed, scene, step, log } = annsFeed();
  step({ asked: true });
  expect([feed.prompt.value, log()]).toEqual([null, []]);

  await scene.finishAll();
  expect([feed.prompt.value?.id, log()]).toEqual(['prompt 1', ['Event 1.']]);
});

test('moves from before the page was loaded are fetched into the log, once that succeeds', async () => {
  const { feed, scene, connection, step, log } = annsFeed();
  connection.step = 2;
  step();
  await scene.finishAll();
  const recap = [1, 2, 3].map((at) => ({ step: at, events: [`Event ${at}.`], answeredFor: null }));
  connection.recap.mockRejectedValueOnce(new Refusal('unreachable')).mockResolvedValue(recap);
  for (let opened = 0; opened < 3; opened++) {
    feed.recallLog();
    await jest.advanceTimersByTimeAsync(0);
  }
  expect(log()).toEqual(['Event 1.', 'Event 2.', 'Event 3.']);
  expect(connection.recap).toHaveBeenCalledTimes(2);
});

test('a tap shows at once, a second tap is not sent, and the answer stays shown until its step is', async () => {
  const { feed, scene, connection, step } = annsFeed();
  step({ asked: true });
  await scene.finishAll();

  feed.act('fire');
  feed.act('pass');
  expect([feed.sent.value, feed.prompt.value]).toEqual(['fire', null]);
  expect(connection.act.mock.calls).toEqual([['prompt 1', 'fire']]);

  step();
  expect(feed.sent.value).toBe('fire');
  await scene.finishAll();
  expect(feed.sent.value).toBeNull();
});

test('a refused answer gives the question back', async () => {
  const { feed, scene, connection, refusals, step } = annsFeed();
  step({ asked: true });
  await scene.finishAll();
  connection.act.mockRejectedValueOnce(new Refusal('store-unavailable'));

  feed.act('fire');
  await jest.advanceTimersByTimeAsync(0);

  expect([feed.sent.value, feed.prompt.value?.id]).toEqual([null, 'prompt 1']);
  expect(refusals).toMatchObject([{ code: 'store-unavailable' }]);
});

test('a pause hides the question', async () => {
  const { feed, scene, connection, listeners, step } = annsFeed();
  step({ asked: true });
  await scene.finishAll();
  connection.table.paused = 'host';
  listeners.change();
  expect(feed.prompt.value).toBeNull();
});

test('a background tab acts nothing out, and has the whole log and the question', () => {
  const { feed, scene, hidden, step, log } = annsFeed();
  hidden.value = true;
  for (let moves = 1; moves <= 50; moves++) step({ asked: moves === 50 });

  expect(scene.calls.filter((call) => call.startsWith('act'))).toEqual([]);
  expect([feed.shown.value.step, feed.prompt.value?.id, log().length]).toEqual([50, 'prompt 50', 50]);
});

test('the log says when a clock answered, and who took a hint', async () => {
  const { scene, listeners, step, log } = annsFeed();
  step({ answeredFor: { seat: 0, by: 'clock' } });
  listeners.hint(1);
  await scene.finishAll();
  expect(log()).toEqual(['Your time ran out, so the table answered for you.', 'Event 1.', 'Bo took a hint.']);
});

describe('a question that waits behind a long animation', () => {
  test('is left to wait when no clock runs', async () => {
    const { feed, step } = annsFeed();
    step({ asked: true });
    await jest.advanceTimersByTimeAsync(20_000);
    expect(feed.prompt.value).toBeNull();
  });

  test('cuts it short when its clock is running', async () => {
    const { feed, connection, step } = annsFeed();
    connection.table.seats[0].countdown = { endsAt: Date.now() + 30_000, seconds: 30 };
    step({ asked: true });
    await jest.advanceTimersByTimeAsync(6000);
    expect(feed.prompt.value?.id).toBe('prompt 1');
  });

  test('goes on to the last step when many are waiting', async () => {
    const { scene, step } = annsFeed();
    for (let moves = 1; moves <= 8; moves++) step({ asked: moves === 8 });
    await jest.advanceTimersByTimeAsync(3000);
    expect(scene.calls.slice(-2)).toEqual(['show 7', 'act 7-8']);
  });
});
