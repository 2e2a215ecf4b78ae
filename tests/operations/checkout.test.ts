import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mustRun, scratchFolders } from '../support/command';

const newFolder = scratchFolders();
const BUNDLER = `node_modules/@esbuild/${process.platform}-${process.arch}`;
const DRIVER = 'node_modules/@photostructure/sqlite';
const PACKAGES = {
  'node_modules/express': { version: '5.0.0' },
  [DRIVER]: { version: '2.0.0' },
  [BUNDLER]: { version: '0.1.0', optional: true },
};

function write(root: string, path: string, contents: unknown) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), typeof contents === 'string' ? contents : JSON.stringify(contents), { mode: 0o755 });
}

/** Whether a small checkout that has come to this harm calls on npm. package.test.ts has the real npm mend one. */
async function installsAfter(harm: (root: string) => void) {
  const root = newFolder();
  cpSync('scripts/checkout.js', join(root, 'scripts/checkout.mjs'));
  write(root, 'package-lock.json', { packages: { ...PACKAGES, 'node_modules/fsevents': { optional: true } } });
  write(root, 'node_modules/.package-lock.json', { packages: PACKAGES });
  for (const [path, manifest] of Object.entries(PACKAGES)) write(root, `${path}/package.json`, manifest);
  write(root, `${DRIVER}/index.js`, '');
  write(root, 'bin/npm', '#!/bin/sh\n: > installed');
  harm(root);

  const program = `(await import('./scripts/checkout.mjs')).installIfStale(); console.log(fs.existsSync('installed'))`;
  const options = { cwd: root, env: { PATH: join(root, 'bin') } };
  return JSON.parse(await mustRun([process.execPath, '--input-type=module', '--eval', program], options));
}

const remove = (path: string) => (root: string) => rmSync(join(root, path), { recursive: true });

test('a whole checkout is left alone', async () => {
  expect(await installsAfter(() => {})).toBe(false);
});

test.each<[string, (root: string) => void]>([
  ['its install was interrupted', remove('node_modules/.package-lock.json')],
  ['a package has gone', remove('node_modules/express')],
  ['a package is cut short', (root) => write(root, 'node_modules/express/package.json', '{"ver')],
  ['a package is of another version', (root) => write(root, 'node_modules/express/package.json', { version: '4.0.0' })],
  ['it was installed on another kind of computer', remove(BUNDLER)],
  ['its SQLite driver does not load', (root) => write(root, `${DRIVER}/index.js`, 'throw new Error("No binary")')],
])('a checkout is installed again when %s', async (_harm, harm) => {
  expect(await installsAfter(harm)).toBe(true);
});
