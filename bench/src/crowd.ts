import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { joinTable } from '../../client/src/connection';
import { MOVES_IN_A_MATCH } from './contender';
import { runConcurrently } from './concurrency';
import { ours, seatTable } from './ours';
import { percentile } from './percentile';
import { withServer } from './server-process';

/** Long enough for this process, which holds the spectators too, to have dealt with the move before. */
const PAUSE_MS = 100;

export function measureCrowd(spectators: number): Promise<Record<string, object>> {
  return withServer(ours.program, async ({ url }) => ({
    alone: await timeMatch(url, 0),
    watched: await timeMatch(url, spectators),
  }));
}

/** From a move to the last of the four players. */
async function timeMatch(url: string, spectators: number): Promise<object> {
  const table = await seatTable(url);
  const relay = await startRelay(url);
  const watch = (index: number): Promise<unknown> =>
    joinTable(index === 0 ? relay.url : url, table.code, { name: `Fan ${index}`, watch: true });
  await runConcurrently(spectators, 1, watch);
  relay.stall();

  const random = fastRandom(0);
  const delays = await runConcurrently(MOVES_IN_A_MATCH, 1, async () => {
    await sleep(PAUSE_MS);
    const sentAt = performance.now();
    await table.move(random);
    return performance.now() - sentAt;
  });
  return { p50Ms: percentile(delays, 0.5), p99Ms: percentile(delays, 0.99) };
}

/** A way to the server that can stop reading what it is sent. */
async function startRelay(url: string): Promise<{ url: string; stall(): void }> {
  const lines: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    lines.push(far);
    for (const end of [near, far]) end.on('error', () => end.destroy());
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, stall: () => lines.forEach((far) => far.unpipe().pause()) };
}
