import { itemAt } from '@three-skulls/shared/engine/lists';
import { fastRandom } from '@three-skulls/shared/engine/random';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { joinTable, openTable, type TableConnection } from '../../client/src/connection';
import { runConcurrently } from './concurrency';
import { watchNeighbour } from './neighbour';
import { ours } from './ours';
import { percentile } from './percentile';
import { playAtRandom } from './playing';
import { withDataFolder, withServer } from './server-process';

const BOTS = 3;
const LAST_ROUND = 7;

/** From asking to join, over HTTP, to having the whole view and prompt. */
export function measureWaking(tables: number): Promise<Record<string, number>> {
  return withDataFolder(async (dataFolder) => {
    const program = { ...ours.program, env: { ...ours.program.env, DATA_DIR: dataFolder } };
    const left = await withServer(program, ({ url }) =>
      runConcurrently(tables, 2, (index) => leaveLateInMatch(url, index)),
    );
    const { outcome: delays, heldUpMs } = await withServer(program, (fresh) =>
      watchNeighbour(fresh.url, () =>
        runConcurrently(tables, 1, (index) => timeJoining(fresh.url, itemAt(left, index))),
      ),
    );
    return {
      medianDecisions: percentile(
        left.map(({ step }) => step),
        0.5,
      ),
      firstMs: Math.round(itemAt(delays, 0)),
      p50Ms: percentile(delays, 0.5),
      p90Ms: percentile(delays, 0.9),
      heldUpMs,
    };
  });
}

async function leaveLateInMatch(url: string, seed: number): Promise<TableConnection> {
  const request = { name: 'Ann', game: 'skull-tales', options: { scenario: 3 }, pace: 'instant' } as const;
  const host = await openTable<SkullTalesTypes>(url, request);
  for (let bots = 0; bots < BOTS; bots++) await host.addBot('normal');
  await host.start();
  await playAtRandom(host, fastRandom(seed), () => host.view?.shared.round === LAST_ROUND);
  await host.close();
  return host;
}

async function timeJoining(url: string, { code, token }: TableConnection): Promise<number> {
  const askedAt = performance.now();
  const back = await joinTable(url, code, { token });
  const delay = performance.now() - askedAt;
  await back.close();
  return delay;
}
