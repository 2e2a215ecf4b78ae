import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Nothing here may import a dependency: it runs before they are installed.

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Installs the dependencies, unless they are already as the lock file has them. */
export function installIfStale() {
  requireNode();
  const installed = readPackages('node_modules/.package-lock.json');
  const wanted = Object.entries(readPackages('package-lock.json') ?? {});
  const isMissing = ([path, { version, optional }]) =>
    path.includes('node_modules/') && !optional && (!installed[path] || installed[path].version !== version);
  if (installed && !wanted.some(isMissing)) return;

  console.error('Installing dependencies.');
  // Through a shell, because on Windows npm is a batch file. `npm ci` would throw away what is already compiled.
  const command = `npm ${installed ? 'install' : 'ci'} --include=dev --loglevel=error`;
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', process.stderr, 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Three Skulls needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function readPackages(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : null;
}
