import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { context } from 'esbuild';
import { bundleOptions, SERVER_ENTRIES } from '../build/server.js';
import { ROOT } from '../checkout.js';

const FOLDER = join(ROOT, '.cache/dev');
const HOST = '127.0.0.1';

/** Runs the game server, and again after each change that compiles. Gives its address, which is on a private port. */
export async function watchServer() {
  const port = await freePort();
  const env = { DATA_DIR: join(FOLDER, 'data'), LOG_LEVEL: 'warn', ...process.env, HOST, PORT: String(port) };
  let child = null;
  process.on('exit', () => child?.kill());

  async function restart({ errors }) {
    if (errors.length > 0) return;
    if (child?.kill()) await once(child, 'exit');
    child = spawn(process.execPath, ['--enable-source-maps', join(FOLDER, 'cli.js')], { env });
    child.stdout.pipe(process.stdout);
    child.stderr.pipe(process.stderr);
  }

  const options = bundleOptions(FOLDER, { ...SERVER_ENTRIES, cli: 'scripts/dev/monitored-server.ts' });
  const restarter = { name: 'restart', setup: (builder) => builder.onEnd(restart) };
  const builder = await context({ ...options, sourcemap: true, plugins: [...options.plugins, restarter] });
  await builder.watch();
  return `http://${HOST}:${port}`;
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
