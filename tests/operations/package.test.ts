import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mustRun, run, scratchFolders } from '../support/command';
import { startDaemon } from '../support/daemon';
import { ask } from '../support/http';
import { installerEnvironment, snapshotInto } from '../support/installing';
import { playInOwnProcess } from '../support/match-program';
import { describeWith, NODE_24 } from '../support/programs';
import { BUILD } from '../support/server';
import { IS_THOROUGH, sampleOf } from '../support/thorough';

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

const TOOLCHAINS = [
  { name: 'the Node and npm at hand', needs: [], bin: dirname(process.execPath) },
  { name: 'Node 24 and npm 12', needs: ['node24'], bin: join(NODE_24, 'bin') },
] as const;
const DRIVER_BINARIES = 'node_modules/@photostructure/sqlite/prebuilds';

const IMPORT = /(?:^(?:import .*|}) from |^import |\bimport\()"([^"]+)"/gm;

const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

test('the package depends on just what its bundles import, in the versions that the workspaces use', () => {
  const imported = ['cli', 'bot-worker', 'pack-worker', 'client', 'rules']
    .flatMap((name) => [...readFileSync(join(BUILD, `${name}.js`), 'utf8').matchAll(IMPORT)])
    .map(([, path]) => /^(@[^/]+\/)?[^/]+/.exec(path)![0])
    .filter((name) => !isBuiltin(name));
  const ranges = Object.assign({}, ...['shared', 'server', 'client'].map((name) => readManifest(name).dependencies));

  expect(readManifest('.').dependencies).toEqual(Object.fromEntries(imported.map((name) => [name, ranges[name]])));
});

test('the Colyseus packages, whose internals we lean on, are each held to one version', () => {
  const colyseus = Object.entries(readManifest('.').dependencies).filter(([name]) => name.includes('colyseus'));
  expect(colyseus).not.toEqual([]);
  for (const [, version] of colyseus) expect(version).toMatch(/^(npm:.+@)?\d+\.\d+\.\d+$/);
});

/** Each package in a project besides ours, by its path within ours, if the lock file has another version or none. */
function untestedPackages(project: string) {
  const packagesOf = (folder: string): Record<string, { version: string }> =>
    JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;
  const tested = packagesOf('.');
  const prefix = 'node_modules/three-skulls/';
  return Object.keys(packagesOf(project))
    .filter((path) => !['', 'node_modules/three-skulls'].includes(path) && existsSync(join(project, path)))
    .filter(
      (path) =>
        !path.startsWith(prefix) ||
        readManifest(join(project, path)).version !== tested[path.slice(prefix.length)]?.version,
    );
}

// Each way costs a whole install, so a usual run tries only the clone, with the newest npm.
const testIfThorough = IS_THOROUGH ? test : () => {};

for (const { name, needs, bin } of sampleOf(TOOLCHAINS, 1)) {
  describeWith(['git', ...needs], `installed from nothing, with ${name},`, () => {
    const clone = newFolder();
    const env = { ...installerEnvironment(), PATH: [bin, process.env.PATH].join(delimiter) };
    beforeAll(() => snapshotInto(clone));

    async function serving(command: string[], cwd: string, use: (url: string) => Promise<void>) {
      const options = { cwd, detached: true, env: { ...env, HOST: '127.0.0.1', PORT: '0', DATA_DIR: '' } };
      const server = await startDaemon(command, (output) => READY.test(output), options, INSTALL_MS);
      try {
        const url = READY.exec(server.output())![1];
        const script = /<script [^>]*src="\.\/(.+?)"/.exec((await ask({ url }, '')).text)![1];
        expect((await ask({ url }, script)).status).toBe(200);
        await use(url);
        expect(server.output()).not.toMatch(/"level":"error"|worker/);
        return server.output();
      } finally {
        // npm starts the server through a shell, so the whole group is ended.
        process.kill(-server.child.pid!, 'SIGKILL');
      }
    }

    const startAndPlay = () =>
      serving(['npm', 'start'], clone, async (url) => {
        expect(await playInOwnProcess(url, env, join(clone, 'dist'))).not.toEqual([]);
      });

    async function installAndUse(...source: string[]) {
      const project = newFolder();
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      writeFileSync(join(project, 'bot.ts'), THEIR_BOT);
      await mustRun(['npm', 'install', ...source], { cwd: project, env });
      expect(untestedPackages(project)).toEqual([]);

      const compiler = [process.execPath, resolve('node_modules/typescript/bin/tsc')];
      const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--skipDefaultLibCheck'];
      expect(await run([...compiler, ...flags, 'bot.ts'], { cwd: project })).toMatchObject({ status: 0, stdout: '' });

      await serving(['npx', '--no', 'three-skulls'], project, async (url) => {
        const output = await mustRun(['node', 'bot.js', url], { cwd: project, env });
        expect(JSON.parse(output)).toEqual({ finished: true, winner: 1, points: 40 });
      });
    }

    test(
      'a fresh clone plays a match after npm start alone, and the next start installs and builds nothing',
      async () => {
        expect(await startAndPlay()).toContain('Installing');
        expect((await run(['npm', 'run', 'prestart'], { cwd: clone, env })).stderr).toBe('');
        expect(await mustRun(['git', 'status', '--short'], { cwd: clone })).toBe('');
      },
      INSTALL_MS,
    );

    testIfThorough(
      'without its SQLite driver the command says what to do, and npm start mends the checkout',
      async () => {
        rmSync(join(clone, DRIVER_BINARIES), { recursive: true });
        expect(await run(['node', 'dist/cli.js', 'migrate'], { cwd: clone, env })).toMatchObject({
          status: 1,
          stderr: expect.stringMatching(/^The SQLite driver is missing[^\n]*"npm install"[^\n]*\n$/),
        });
        expect(await startAndPlay()).toContain('Installing');
      },
      INSTALL_MS,
    );

    testIfThorough(
      'its tarball gives the command, both exports, their types, and the tested dependencies',
      async () => {
        const printed = await mustRun(['npm', 'pack'], { cwd: clone, env });
        await installAndUse(join(clone, printed.trim().split('\n').at(-1)!));
      },
      INSTALL_MS,
    );

    testIfThorough(
      'so does a git URL',
      () => installAndUse('--allow-git=root', `git+${pathToFileURL(clone)}`),
      INSTALL_MS,
    );
  });
}
