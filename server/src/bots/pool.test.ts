import { range } from '@three-skulls/shared/engine/lists';
import { pino } from 'pino';
import { createBotPool, type BotPool, type BotPoolSettings } from './pool';

const workerFile = new URL('testing/scripted-worker.js', import.meta.url);
let pool: BotPool;
let warnings: string[];

function start(settings: Partial<BotPoolSettings> = {}) {
  warnings = [];
  const log = pino({}, { write: (line) => warnings.push(line) });
  pool = createBotPool({ workerFile, log, threads: 1, deadlineMs: 600_000, ...settings });
}

const ask = async (game: string, seed = 0, options: unknown = null) => {
  const question = { view: { shared: null, own: null }, actions: [] };
  return (await pool.advise({ game, rulesVersion: 1, options, question, seed }))?.action ?? null;
};
const closedGate = () => new Int32Array(new SharedArrayBuffer(4));

afterEach(() => pool.close());

test('a busy pool declines at once, and still answers all that it took on', async () => {
  start();
  const gate = closedGate();
  const taken = range(6).map((seed) => ask('wait', seed, gate));

  expect(await ask('answer')).toBeNull();
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect(await Promise.all(taken)).toEqual(range(6));
  expect(await ask('answer', 7)).toBe(7);
});

test.each(['throw', 'die'])('when a worker should %s, only that search goes unanswered', async (fate) => {
  start();

  expect(await Promise.all([ask('answer', 1), ask(fate, 2), ask('answer', 3)])).toEqual([1, null, 3]);
  expect(warnings).toEqual([expect.stringContaining('Normal plays instead')]);
});

test('a search that never ends is given up', async () => {
  start({ deadlineMs: 50 });

  expect(await ask('wait', 1, closedGate())).toBeNull();
  expect(warnings).toEqual([expect.stringContaining('AbortError')]);
});

test('a worker that cannot start keeps nobody waiting, and does not end the process', async () => {
  start({ workerFile: new URL('missing.js', workerFile) });

  expect([await ask('answer'), await ask('answer')]).toEqual([null, null]);
});

test('closing the pool lets go of those who wait', async () => {
  start();
  await ask('answer');
  const waiting = [ask('wait', 1, closedGate()), ask('answer', 2)];
  await pool.close();

  expect(await Promise.all([...waiting, ask('answer', 3)])).toEqual([null, null, null]);
  expect(warnings).toEqual([]);
});
