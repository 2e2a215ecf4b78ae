import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { games } from '@three-skulls/shared/games/registry';
import { newTable } from '@three-skulls/shared/table/admission';
import { pauseOf } from '@three-skulls/shared/table/clocks';
import { dueAt } from '@three-skulls/shared/table/deadlines';
import { isHere } from '@three-skulls/shared/table/presence';
import { pino } from 'pino';
import { createBotPool } from '../bots/pool';
import { NO_METER } from '../metrics';
import { readSettings } from '../settings';
import { openStore, type Store } from '../store/open-store';
import { saveOwnerLink } from '../store/owner-links';
import { admitRequest, handleCommand } from './requests';
import { TableRunner } from './runner';
import { contextNow, hashToken } from './services';

const log = pino({ level: 'silent' });
const limits = readSettings({}).tableLimits;

let dataFolder: string;
let store: Store;
let runner: TableRunner;

beforeEach(async () => {
  dataFolder = mkdtempSync(join(tmpdir(), 'three-skulls-table-'));
  store = await openStore({ dataFolder });
});

afterEach(async () => {
  await runner.close();
  await store.close();
  rmSync(dataFolder, { recursive: true });
});

/** A table on a real store whose next write can be made to fail, before or after it lands. */
async function shakyTable(request = {}) {
  const stored = newTable({ name: 'Ann', game: games[0].id, ...request }, 'ab12', contextNow(limits));
  await store.createTable(stored);
  const shown: { people: number; pause: string | null }[] = [];
  const shut: unknown[] = [];
  const next = { write: 'works' as 'works' | 'fails' | 'lands, then fails' };
  const write: Store['write'] = async (claim, change) => {
    const fate = next.write;
    next.write = 'works';
    if (fate !== 'fails') await store.write(claim, change);
    if (fate !== 'works') throw new Error('The connection was lost.');
  };
  runner = new TableRunner(
    {
      store: { ...store, write },
      push: { flush() {} },
      bots: createBotPool({ workerFile: '', log, count() {} }),
      log,
      meter: NO_METER,
      limits,
    },
    {
      show: (table) => shown.push({ people: table.stored.people.length, pause: pauseOf(table) }),
      close: (why) => shut.push(why),
    },
    (await store.claimTable(stored.code))!,
  );
  return { code: stored.code, shown, shut, next };
}

const seatBot = () =>
  runner.enqueue(() =>
    runner.apply({
      type: 'command',
      personId: runner.table.stored.hostId,
      command: { type: 'add-bot', level: 'easy' },
    }),
  );

test('what could not be stored is refused, and never shown', async () => {
  const { shown, next } = await shakyTable();
  next.write = 'fails';
  await expect(seatBot()).rejects.toMatchObject({ code: 'store-unavailable' });
  expect(shown).toEqual([{ people: 1, pause: 'store' }]);

  await seatBot();
  expect(shown.at(-1)).toEqual({ people: 2, pause: null });
});

test('a write that landed while its reply was lost is found before anything else is decided', async () => {
  const { code, next } = await shakyTable();
  next.write = 'lands, then fails';
  await expect(seatBot()).rejects.toMatchObject({ code: 'store-unavailable' });

  await seatBot();
  expect(runner.table.stored.people).toHaveLength(3);
  expect(await store.readTable(code)).toEqual(runner.table.stored);
});

test('a table that has been loaded elsewhere writes nothing more, and shuts', async () => {
  const { code, shown, shut } = await shakyTable();
  await store.claimTable(code);
  await expect(seatBot()).rejects.toMatchObject({ code: 'unreachable' });
  expect({ shown, shut }).toEqual({ shown: [], shut: [null] });
  expect((await store.readTable(code))!.people).toHaveLength(1);
});

test('a slow table that stayed loaded while the computer slept has its deadline put back', async () => {
  const day = 86_400_000;
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask', 'performance', 'hrtime'] });
  try {
    await shakyTable({ game: 'skull-king', pace: 'slow', clock: { mode: 'decision', seconds: day / 1000 } });
    await runner.enqueue(async () => {
      await runner.apply({ type: 'admit', request: { name: 'Bo' }, tokenHash: 'cd34', visit: '' });
      await runner.apply({ type: 'command', personId: runner.table.stored.hostId, command: { type: 'start' } });
    });
    jest.advanceTimersByTime(2 * day);
    await runner.enqueue(() => {});
    expect([runner.table.live!.match.step, dueAt(runner.table)! - Date.now()]).toEqual([0, expect.closeTo(day, -3)]);
  } finally {
    jest.useRealTimers();
  }
});

async function connected(request: object) {
  const { ticket } = await admitRequest(runner, request);
  const socket = { ...ticket, isOpen: true, deafSince: 0, send() {}, showSeat() {}, dismiss() {} };
  await handleCommand(runner, socket, { type: 'hello' });
  return socket;
}

/** Bo is connected, and has been asked for a bid. */
async function bidding() {
  const table = await shakyTable({ game: 'skull-king' });
  const bo = await connected({ name: 'Bo' });
  const personId = runner.table.stored.hostId;
  await runner.enqueue(() => runner.apply({ type: 'command', personId, command: { type: 'start' } }));
  return { ...table, bo };
}

test('an owner’s link lets in one device, which gets a token of its own', async () => {
  const { code } = await shakyTable();
  await saveOwnerLink(store.database, code, hashToken('link'));
  const { ticket, token } = await admitRequest(runner, { token: 'link' });
  expect(ticket.personId).toBe(runner.table.stored.hostId);

  await expect(admitRequest(runner, { token: 'link' })).rejects.toMatchObject({ code: 'bad-token' });
  expect((await admitRequest(runner, { token })).ticket.deviceId).toBe(ticket.deviceId);
});

test('the table does not wait for a recap', async () => {
  const { bo } = await bidding();
  let isAnswered = false;
  const recap = handleCommand(runner, bo, { type: 'recap' }).finally(() => (isAnswered = true));
  await runner.enqueue(() => {});
  // Long enough for a finished recap to be noticed, but not for a slice of a replay.
  await new Promise((resolve) => process.nextTick(resolve));
  expect(isAnswered).toBe(false);
  expect(await recap).toMatchObject([{ step: 0 }]);
});

test('someone whose signal has gone is away, even if their notification cannot be stored', async () => {
  const { bo, next } = await bidding();
  const address = { endpoint: 'https://fcm.googleapis.com/never-sent', keys: { p256dh: '', auth: '' } };
  await handleCommand(runner, bo, { type: 'set-notifications', address });
  next.write = 'fails';
  runner.disconnect(bo);
  await runner.enqueue(() => {});
  expect([next.write, isHere(runner.table.presence, bo.personId)]).toEqual(['works', false]);
});
