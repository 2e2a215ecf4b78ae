import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isListening, startDaemon, unprivileged, unprivilegedFolder } from './daemon';
import { findProgram } from './programs';

/** A PgBouncer on loopback, in front of the server that has this database: transaction pooling, and otherwise defaults. */
export async function startPgBouncer(databaseUrl: string) {
  const { port: serverPort, username } = new URL(databaseUrl);
  const folder = unprivilegedFolder('pgbouncer');
  const port = await freePort();
  const settings = `[databases]
* = host=127.0.0.1 port=${serverPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  writeFileSync(join(folder, 'users.txt'), `"${username}" ""\n`);
  const command = [findProgram('pgbouncer')!, 'pgbouncer.ini'];
  const daemon = await startDaemon(command, () => isListening(port), { ...unprivileged, cwd: folder });

  return {
    /** The address of a database of that server, by way of PgBouncer. */
    urlFor: (url: string) => url.replace(`:${serverPort}/`, `:${port}/`),
    async stop() {
      await daemon.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
