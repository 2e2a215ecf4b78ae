import { jest } from '@jest/globals';
import { range } from '@three-skulls/shared/engine/lists';
import { pino } from 'pino';
import { createBotPool, type Asker, type BotPool, type BotPoolSettings } from './pool';

const workerFile = new URL('testing/scripted-worker.js', import.meta.url);
let pool: BotPool;
let warnings: string[];
let counted: string[];

function start(settings: Partial<BotPoolSettings> = {}) {
  warnings = [];
  counted = [];
  const log = pino({}, { write: (line) => warnings.push(line) });
  pool = createBotPool({
    workerFile,
    log,
    count: (purpose, outcome) => counted.push(`${purpose} ${outcome}`),
    threads: 1,
    deadlineMs: 600_000,
    ...settings,
  });
}

const ask = async (game: string, seed = 0, options: unknown = null, asker: Partial<Asker> = {}) => {
  const question = { view: { shared: null, own: null }, actions: [] };
  return (
    (await pool.advise({ game, rulesVersion: 1, options, question, seed }, { table: 'A', purpose: 'move', ...asker }))
      ?.action ?? null
  );
};
const closedGate = () => new Int32Array(new SharedArrayBuffer(4));

afterEach(() => pool.close());

/** Holds the one thread while these are asked, and gives their seeds in the order in which they are answered. */
async function servedOrder(askers: Partial<Asker>[]) {
  const gate = closedGate();
  const order: unknown[] = [];
  const held = ask('wait', -1, gate, { table: 'first' });
  const asked = askers.map((asker, seed) => ask('answer', seed, null, asker).then((answer) => order.push(answer)));
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all([held, ...asked]);
  return order;
}

test('a hint goes first, and then tables take turns', async () => {
  start();
  const askers = [
    { table: 'A' },
    { table: 'A' },
    { table: 'A' },
    { table: 'B' },
    { table: 'C', purpose: 'hint' as const },
  ];
  expect(await servedOrder(askers)).toEqual([4, 0, 3, 1, 2]);
});

test('a long line shortens searches, drops none, and counts each', async () => {
  start();
  expect(await servedOrder(range(20).map((table) => ({ table: String(table) })))).toEqual(range(20));
  expect(counted).toEqual(['move full', ...Array(14).fill('move shortened'), ...Array(6).fill('move full')]);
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
  expect(counted).toEqual(['move dropped']);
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

test('a search that starts late still has its whole time', async () => {
  start({ deadlineMs: 1000 });
  // Only the pool's deadlines are faked: its workers need real time to start.
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'performance', 'hrtime'] });
  const gates = [closedGate(), closedGate()];
  const asked = gates.map((gate, seed) => ask('wait', seed, gate));
  const answers = [];
  for (const [index, gate] of gates.entries()) {
    jest.advanceTimersByTime(900);
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    answers.push(await asked[index]);
  }
  jest.useRealTimers();
  expect(answers).toEqual([0, 1]);
});
