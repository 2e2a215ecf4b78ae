import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { mustRun } from './command';

/** The environment of someone who installs from scratch. */
export function installerEnvironment(): NodeJS.ProcessEnv {
  // `npm test` describes this checkout to its children, and an inner npm would believe it.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE_ENV$|GIT_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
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
