import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { freePort, startDaemon, unprivileged, unprivilegedFolder } from './daemon';
import { findProgram } from './programs';

/** A PostgreSQL server of our own, on loopback. It refuses to run as root. */
export async function startPostgres() {
  const initdb = findProgram('initdb')!;
  const folder = unprivilegedFolder('postgres');
  const options = { ...unprivileged, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(initdb, ['-D', folder, '-U', 'skulls', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);

  const port = await freePort();
  const command = [join(dirname(initdb), 'postgres'), '-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const launch = () => startDaemon(command, (output) => output.includes('ready to accept connections'), options);
  const urlOf = (name: string) => `postgres://skulls@127.0.0.1:${port}/${name}`;
  let daemon = await launch();
  let databases = 0;

  return {
    async createDatabase() {
      const name = `games_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    /** Quits with no checkpoint, so that the next start has to recover from the log. */
    crash: () => daemon.stop('SIGQUIT'),
    async restart() {
      daemon = await launch();
    },
    async stop() {
      await daemon.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
