import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { joinTable, openTable } from '../../client/src/connection';
import { GAME } from './contender';
import { runConcurrently } from './concurrency';
import { ours } from './ours';
import { playAtRandom } from './playing';
import { withServer, type ServerProcess } from './server-process';

const AT_ONCE = 8;
/** Code is compiled and caches are filled by the first matches, once and for all. */
const WARMING_SHARE = 0.05;
/** An empty table is unloaded within half of this time, and in the rest V8 finds that the process is idle. */
const RESTING_MS = 60_000;

export function measureChurn(matches: number): Promise<Record<string, object>> {
  return withServer(ours.program, async (server) => {
    const atStart = await megabytesOf(server);
    const after = async (count: number): Promise<object> => {
      await runConcurrently(count, AT_ONCE, (index) => playAndLeave(server.url, index));
      await sleep(RESTING_MS);
      return megabytesOf(server);
    };
    return { atStart, warmedUp: await after(Math.ceil(matches * WARMING_SHARE)), atEnd: await after(matches) };
  });
}

async function megabytesOf(server: ServerProcess): Promise<object> {
  // Resident memory is read first, since nobody forces a collection on a real server.
  const { rssKb } = await server.read();
  const { liveKb } = await server.collect();
  return { rssMb: Math.round(rssKb / 1024), liveMb: Math.round(liveKb / 1024) };
}

/** Two people and a bot play a match of one round. */
async function playAndLeave(url: string, seed: number): Promise<void> {
  const options = { edition: 'publisher', schedule: 'one-of-one' };
  const host = await openTable(url, { name: 'Ann', game: GAME, options, pace: 'instant' });
  const players = [host, await joinTable(url, host.code, { name: 'Bo' })];
  await host.addBot('normal');
  await host.start();
  await Promise.all(players.map((player) => playAtRandom(player, fastRandom(seed))));
  await Promise.all(players.map((player) => player.close()));
}
