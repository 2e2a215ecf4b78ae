import { tmpdir } from 'node:os';
import { freePort, isListening, startDaemon } from './daemon';
import { findProgram } from './programs';

/** A Redis server of our own, on loopback. It saves nothing, so it restarts empty. */
export async function startRedis() {
  const port = await freePort();
  const command = [findProgram('redis-server')!, '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  const launch = () => startDaemon(command, () => isListening(port), { cwd: tmpdir() });
  let daemon = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    stop: () => daemon.stop('SIGKILL'),
    async restart() {
      daemon = await launch();
    },
  };
}
