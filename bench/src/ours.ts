import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pick } from '@three-skulls/shared/engine/random';
import { joinTable, openTable } from '../../client/src/connection';
import { GAME, Waiter, type BenchTable, type Contender } from './contender';

const BUILD = process.env.THREE_SKULLS_BUILD ?? fileURLToPath(new URL('../../dist', import.meta.url));

export const ours: Contender = {
  // As shipped, but for the limits on one address, since every table comes from this one.
  program: { file: resolve(BUILD, 'cli.js'), flags: ['--max-semi-space-size=4'], env: { RATE_LIMITS: 'off' } },
  seatTable,
};

export async function seatTable(url: string): Promise<BenchTable & { readonly code: string }> {
  const host = await openTable(url, { name: 'Ann', game: GAME });
  const players = [host];
  for (const name of ['Bo', 'Cy', 'Di']) players.push(await joinTable(url, host.code, { name }));
  const watch = new Waiter();
  for (const player of players) player.on('change', watch.check);

  async function startMatch(): Promise<void> {
    await host.start();
    await watch.until(() => players.every((player) => player.prompt !== null));
  }

  await startMatch();
  return {
    code: host.code,
    async move(random) {
      if (host.result) await startMatch();
      const mover = players.find((player) => player.prompt !== null);
      if (!mover?.prompt) throw new Error('Nobody is to move.');
      const next = mover.step + 1;
      await mover.act(mover.prompt.id, pick(mover.prompt.actions, random));
      await watch.until(() => players.every((player) => player.step === next));
    },
    close: () => players.forEach((player) => void player.close()),
  };
}
