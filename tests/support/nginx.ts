import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isListening, startDaemon, unprivilegedFolder } from './daemon';
import { findProgram } from './programs';

/** Runs nginx with `sites` as its http block, which is to listen at `port`. */
export async function startNginx(port: number, sites: string) {
  const folder = unprivilegedFolder('nginx');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr; events {} http { access_log off; ${temporary.join(' ')}\n${sites}\n}`,
  );
  const command = [findProgram('nginx')!, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const daemon = await startDaemon(command, () => isListening(port));
  return {
    async stop() {
      await daemon.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
