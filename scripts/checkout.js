import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Nothing here may import a dependency: it runs before they are installed.

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** No dependency needs its install script, and our own `prepare` would start this one again. */
const INSTALL = 'npm ci --include=dev --include=optional --ignore-scripts';

/** npm writes this last, so an install that was interrupted lacks it. */
const FINISHED_MARK = 'node_modules/.package-lock.json';

/** Optional to npm, but not to us. It is absent where node_modules came from another kind of computer. */
const BUNDLER_BINARY = `node_modules/@esbuild/${process.platform}-${process.arch}`;

/** Installs the dependencies afresh, unless they are all there, as the lock file has them. */
export function installIfStale() {
  requireNode();
  if (existsSync(join(ROOT, FINISHED_MARK)) && matchesLockFile() && hasStoreDriver()) return;

  console.error('Installing dependencies.');
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync(INSTALL, { cwd: ROOT, shell: true, stdio: ['ignore', process.stderr, 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Three Skulls needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function matchesLockFile() {
  const { packages } = readJson('package-lock.json');
  return Object.entries(packages)
    .filter(([path, { optional }]) => path.includes('node_modules/') && (!optional || path === BUNDLER_BINARY))
    .every(([path, { link, version }]) => (link ? existsSync(join(ROOT, path)) : versionAt(path) === version));
}

function versionAt(path) {
  try {
    return readJson(`${path}/package.json`).version;
  } catch {
    return null;
  }
}

function hasStoreDriver() {
  if (process.env.DATABASE_URL) return true;
  try {
    createRequire(import.meta.url)('@photostructure/sqlite');
    return true;
  } catch {
    return false;
  }
}

function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}
