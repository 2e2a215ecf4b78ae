import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mustRun } from './command';

const SQLITE = 'node_modules/better-sqlite3';

/**
 * The environment of someone who installs from scratch. better-sqlite3's installer downloads a binary, or spends
 * minutes compiling one; here it finds the checkout's own, of the same version, in its folder for local copies.
 */
export async function installerEnvironment(folder: string): Promise<NodeJS.ProcessEnv> {
  const { version } = JSON.parse(readFileSync(join(SQLITE, 'package.json'), 'utf8'));
  const archive = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await mustRun(['tar', '-cf', join(folder, archive), '-z', '-C', SQLITE, 'build/Release/better_sqlite3.node']);
  // `npm test` describes this checkout to its children, and an inner npm would believe it.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE_ENV$|GIT_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    npm_config_better_sqlite3_local_prebuilds: folder,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_loglevel: 'error',
  };
}

/** Makes `folder` a repository of the checkout as it is now, work in progress included, with nothing built. */
export async function snapshotInto(folder: string) {
  const listed = await mustRun(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '.'], ['commit', '-m', 'Snapshot']]) {
    await mustRun([...git, ...words], { cwd: folder });
  }
}
