import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { openTable } from '../../client/src/connection';
import { runConcurrently } from './concurrency';
import { watchNeighbour } from './neighbour';
import { ours } from './ours';
import { percentile } from './percentile';
import { withServer } from './server-process';

/** Each pack is our own under another name, so that the server has read none of them before. */
export function measurePacks(tables: number): Promise<Record<string, number>> {
  const example = skullTales.packs?.example() ?? '';
  return withServer(ours.program, async ({ url }) => {
    const { outcome: delays, heldUpMs } = await watchNeighbour(url, () =>
      runConcurrently(tables, 1, (index) => timeOpening(url, example.replace(/^name: .*/m, `name: Pack ${index}`))),
    );
    return { p50Ms: percentile(delays, 0.5), heldUpMs };
  });
}

async function timeOpening(url: string, pack: string): Promise<number> {
  const askedAt = performance.now();
  const host = await openTable(url, { name: 'Ann', game: skullTales.id, options: { pack } });
  const delay = performance.now() - askedAt;
  await host.close();
  return delay;
}
