import { setTimeout as sleep } from 'node:timers/promises';
import { openTable } from '../../client/src/connection';
import { runConcurrently } from './concurrency';
import { GAME } from './contender';
import { ours } from './ours';
import { withServer, type ServerProcess } from './server-process';

const AT_ONCE = 16;
const WATCH_SECONDS = 30;
const A_WEEK = { mode: 'decision', seconds: 7 * 86_400 } as const;

/** An idle server with an empty store, beside one whose store is full of slow matches that wait for a move. */
export function measureWaiting(tables: number): Promise<Record<string, object>> {
  // Tables are left faster than they are unloaded.
  const env = { ...ours.program.env, MAX_TABLES_PER_PROCESS: String(tables) };
  return withServer({ ...ours.program, env }, async ({ url, dataFolder }) => {
    await runConcurrently(tables, AT_ONCE, () => leaveWaiting(url));
    const [empty, waiting] = await Promise.all([
      withServer(ours.program, watchIdle),
      withServer({ ...ours.program, env: { ...env, DATA_DIR: dataFolder } }, watchIdle),
    ]);
    return { empty, waiting };
  });
}

async function leaveWaiting(url: string): Promise<void> {
  const host = await openTable(url, { name: 'Ann', game: GAME, pace: 'slow', clock: A_WEEK });
  await host.addBot('random');
  await host.start();
  await host.close();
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
