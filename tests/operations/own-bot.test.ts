import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { open, playToEnd, until } from '../support/clients';
import { run, scratchFolders } from '../support/command';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';

const server = serverForTests();
const newFolder = scratchFolders();

test("the manual's example bot outlives an answer that comes too late, and plays a whole match", async () => {
  const cwd = newFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/three-skulls'));
  writeFileSync(join(cwd, 'bot.mjs'), /```js\n([^]*?)```/.exec(readFileSync('docs/scripting.md', 'utf8'))![1]);

  const host = await open(server, {
    game: 'skull-king',
    options: { edition: 'publisher', abilities: true, kraken: true },
  });
  await host.addBot('easy');
  const network = await startNetwork(server);
  const bot = run([process.execPath, 'bot.mjs', network.url, host.code], { cwd });
  await until(() => host.table.people.some(({ name, connected }) => name === 'Polly' && connected));
  // Its first bid is lost, and is sent again when that match has given way to another.
  await Promise.all([network.loseRequests(), host.start()]);
  network.cut();
  await host.abandon();
  await host.start();
  network.restore();
  await playToEnd(host);

  const verdict = host.result!.winners.includes(2) ? 'Polly won.\n' : 'Polly lost.\n';
  expect(await bot).toEqual({ status: 0, stdout: verdict, stderr: '' });
});
