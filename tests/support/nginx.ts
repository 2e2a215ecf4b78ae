import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isListening, startDaemon, unprivilegedFolder } from './daemon';
import { findProgram } from './programs';

/** Runs one worker of nginx as deploy/nginx.conf has it, with `sites`, which are to listen at `port`. */
export async function startNginx(port: number, sites: string) {
  const folder = unprivilegedFolder('nginx');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const main = readFileSync('deploy/nginx.conf', 'utf8')
    .replace('worker_processes auto', 'worker_processes 1')
    .replace('include /etc/nginx/conf.d/*.conf;', () => `${temporary.join(' ')}\n${sites}`)
    // Tests listen on loopback alone.
    .replace(/listen \[::\]:.*/g, '');
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid nginx.pid; error_log stderr;\n${main}`);
  const command = [findProgram('nginx')!, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const daemon = await startDaemon(command, () => isListening(port));
  return {
    async stop() {
      await daemon.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
