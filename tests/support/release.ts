import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The first release, which speaks version 1 of the protocol. */
export const RELEASE_COMMIT = '03e795f';

/** A shallow clone or an unpacked archive has no such commit. */
export function hasReleaseCommit() {
  return spawnSync('git', ['cat-file', '-e', `${RELEASE_COMMIT}^{commit}`]).status === 0;
}

/** The release's `dist`, built once from its own sources and this checkout's dependencies. */
export function buildRelease() {
  const built = resolve('.cache', `release-${RELEASE_COMMIT}`);
  if (existsSync(built)) return built;

  mkdirSync('.cache', { recursive: true });
  const source = mkdtempSync(`${built}-source-`);
  try {
    execFileSync('git', ['archive', '--output', join(source, 'source.tar'), RELEASE_COMMIT]);
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: source });
    // Without these links, its workspaces would resolve to this checkout's.
    mkdirSync(join(source, 'node_modules/@three-skulls'), { recursive: true });
    for (const workspace of ['shared', 'server', 'client']) {
      symlinkSync(join(source, workspace), join(source, 'node_modules/@three-skulls', workspace), 'junction');
    }
    const build = ['scripts/build.js', '--quick', '--only', 'server', '--only', 'web'];
    execFileSync(process.execPath, build, { cwd: source, stdio: 'pipe' });
    renameSync(join(source, 'dist'), built);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
  return built;
}
