import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { MOVES_IN_A_MATCH } from './contender';
import { seatTable } from './ours';

const PAUSE_MS = 2;

/** Keeps another table moving while `work` runs, and gives the longest that one of its moves took. */
export async function watchNeighbour<Outcome>(
  url: string,
  work: () => Promise<Outcome>,
): Promise<{ outcome: Outcome; heldUpMs: number }> {
  const table = await seatTable(url);
  const random = fastRandom(0);
  // Its own code is compiled before its moves count.
  for (let move = 0; move < MOVES_IN_A_MATCH; move++) await table.move(random);

  const finished = new AbortController();
  const working = work().finally(() => finished.abort());
  let heldUpMs = 0;
  while (!finished.signal.aborted) {
    const sentAt = performance.now();
    await table.move(random);
    heldUpMs = Math.max(heldUpMs, performance.now() - sentAt);
    await sleep(PAUSE_MS);
  }
  table.close();
  return { outcome: await working, heldUpMs: Math.round(heldUpMs) };
}
