import { setTimeout as sleep } from 'node:timers/promises';
import { newTable } from '@three-skulls/shared/table/admission';
import { applyInput, wakeTable } from '@three-skulls/shared/table/apply';
import { readSettings } from '../../server/src/settings';
import { openStore, type Store } from '../../server/src/store/open-store';
import { contextNow, hashToken, newToken } from '../../server/src/table/services';
import { runConcurrently } from './concurrency';
import { GAME } from './contender';
import { ours } from './ours';
import { withDataFolder, withServer, type ServerProcess } from './server-process';

const AT_ONCE = 16;
const WATCH_SECONDS = 30;
const LIMITS = readSettings({}).tableLimits;
const A_WEEK = { mode: 'decision', seconds: 7 * 86_400 } as const;

/** An idle server with an empty store, beside one whose store is full of slow matches that wait for a move. */
export function measureWaiting(tables: number): Promise<Record<string, object>> {
  return withDataFolder(async (dataFolder) => {
    const store = await openStore({ dataFolder });
    await runConcurrently(tables, AT_ONCE, () => leaveWaiting(store)).finally(() => store.close());
    const [empty, waiting] = await Promise.all([
      withServer(ours.program, watchIdle),
      withServer({ ...ours.program, env: { ...ours.program.env, DATA_DIR: dataFolder } }, watchIdle),
    ]);
    return { empty, waiting };
  });
}

/** Stores a match in which two people have a week to bid. */
async function leaveWaiting(store: Store): Promise<void> {
  const context = contextNow(LIMITS);
  const stored = newTable({ name: 'Ann', game: GAME, pace: 'slow', clock: A_WEEK }, hashToken(newToken()), context);
  const loaded = (await store.createTable(stored)) && (await store.claimTable(stored.code));
  // Its code was taken.
  if (!loaded) return leaveWaiting(store);
  const arrival = { type: 'admit', request: { name: 'Bo' }, tokenHash: hashToken(newToken()), visit: '' } as const;
  const { table } = applyInput(wakeTable(loaded, context).table, arrival, context);
  const { writes } = applyInput(
    table,
    { type: 'command', personId: stored.hostId, command: { type: 'start' } },
    context,
  );
  if (!writes?.schedule?.dueAt) throw new Error('The match has no deadline.');
  await store.write(loaded.claim, writes);
}

async function watchIdle(server: ServerProcess): Promise<object> {
  // Long enough for the work of starting to be over.
  await sleep(WATCH_SECONDS * 1000);
  const before = await server.read();
  await sleep(WATCH_SECONDS * 1000);
  const { cpuMs, rssKb } = await server.read();
  const { liveKb } = await server.collect();
  const round = (value: number): number => Math.round(value * 10) / 10;
  return {
    cpuMsPerSecond: round((cpuMs - before.cpuMs) / WATCH_SECONDS),
    rssMb: round(rssKb / 1024),
    liveMb: round(liveKb / 1024),
  };
}
