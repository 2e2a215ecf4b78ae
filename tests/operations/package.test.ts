import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mustRun, run, scratchFolders } from '../support/command';
import { startDaemon } from '../support/daemon';
import { ask } from '../support/http';
import { installerEnvironment, snapshotInto } from '../support/installing';
import { describeWith } from '../support/programs';
import { BUILD } from '../support/server';

const INSTALL_MS = 600_000;
const READY = /"local":"([^"]+)"/;
const newFolder = scratchFolders();

/** Someone's own program. Hard's thinking needs the bots' worker, and the last line shows that the types are real. */
const THEIR_BOT = `
import { openTable, type TableConnection } from 'three-skulls/client';
import { judgeTrick, scoreRound } from 'three-skulls/rules';

declare const process: { argv: string[] };
const table: TableConnection = await openTable(process.argv[2]!, { name: 'Ann', game: 'skullywugs', pace: 'instant' });
await table.addBot('hard');
await table.start();
while (!table.result) {
  if (table.prompt) await table.act(table.prompt.id, table.prompt.actions.at(-1));
  else await new Promise((resolve) => setTimeout(resolve, 5));
}
await table.close();

const winner: number | null = judgeTrick(['green-7', 'pirate'], 'standard').winner;
const points: number = scoreRound({ edition: 'publisher', cards: 3, bid: 2, tricks: 2, bonus: 0 });
console.log(JSON.stringify({ finished: table.result.winners.length > 0, winner, points }));
// @ts-expect-error A trick is a list of cards.
export const mistake = () => judgeTrick(7, 'standard');
`;

const IMPORT = /(?:^(?:import .*|}) from |^import |\bimport\()"([^"]+)"/gm;

const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

test('the package depends on just what its bundles import, in the versions that the workspaces use', () => {
  const imported = ['cli', 'bot-worker', 'client', 'rules']
    .flatMap((name) => [...readFileSync(join(BUILD, `${name}.js`), 'utf8').matchAll(IMPORT)])
    .map(([, path]) => /^(@[^/]+\/)?[^/]+/.exec(path)![0])
    .filter((name) => !isBuiltin(name));
  const ranges = Object.assign({}, ...['shared', 'server', 'client'].map((name) => readManifest(name).dependencies));

  expect(readManifest('.').dependencies).toEqual(Object.fromEntries(imported.map((name) => [name, ranges[name]])));
});

describeWith(['git'], 'installed from nothing', () => {
  const clone = newFolder();
  let env: NodeJS.ProcessEnv;
  beforeAll(async () => {
    env = installerEnvironment();
    await snapshotInto(clone);
  });

  async function serving(command: string[], cwd: string, use: (url: string) => Promise<void>) {
    const options = { cwd, detached: true, env: { ...env, HOST: '127.0.0.1', PORT: '0', DATA_DIR: '' } };
    const server = await startDaemon(command, (output) => READY.test(output), options, INSTALL_MS);
    try {
      const url = READY.exec(server.output())![1];
      const script = /<script [^>]*src="\.\/(.+?)"/.exec((await ask({ url }, '')).text)![1];
      expect((await ask({ url }, script)).status).toBe(200);
      await use(url);
      expect(server.output()).not.toMatch(/"level":"error"|worker/);
    } finally {
      // npm starts the server through a shell, so the whole group is ended.
      process.kill(-server.child.pid!, 'SIGKILL');
    }
  }

  async function installAndUse(source: string) {
    const project = newFolder();
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(project, 'bot.ts'), THEIR_BOT);
    await mustRun(['npm', 'install', source], { cwd: project, env });
    expect(readFileSync(join(project, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "[^"]*github/);

    const compiler = [process.execPath, resolve('node_modules/typescript/bin/tsc')];
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--skipDefaultLibCheck'];
    expect(await run([...compiler, ...flags, 'bot.ts'], { cwd: project })).toMatchObject({ status: 0, stdout: '' });

    await serving([join(project, 'node_modules/.bin/three-skulls')], newFolder(), async (url) => {
      const output = await mustRun([process.execPath, 'bot.js', url], { cwd: project });
      expect(JSON.parse(output)).toEqual({ finished: true, winner: 1, points: 40 });
    });
  }

  test(
    'a fresh clone serves after npm start alone, and what it packs gives the command, both exports and their types',
    async () => {
      await serving(['npm', 'start'], clone, async (url) => expect((await ask({ url }, 'healthz')).status).toBe(200));
      const [{ filename }] = JSON.parse(await mustRun(['npm', 'pack', '--json'], { cwd: clone, env }));
      await installAndUse(join(clone, filename));
    },
    INSTALL_MS,
  );

  test('so does a git URL', () => installAndUse(`git+${pathToFileURL(clone)}`), INSTALL_MS);
});
