import { join } from 'node:path';
import { createServer } from 'vite';
import { ROOT } from '../checkout.js';

const SERVER_PATHS = '^/(api/|healthz|monitor)';
const SOCKET_PATHS = '^/[\\w-]+/[\\w-]+\\?sessionId=';

/** The game server puts this into the built page. */
const baseAddress = {
  name: 'base-address',
  transformIndexHtml: () => [{ tag: 'base', attrs: { href: '/' }, injectTo: 'head-prepend' }],
};

/** Gives the address to open. The room monitor shows every hand, so only this machine is served unless HOST is set. */
export async function serveClient(gameServer) {
  const vite = await createServer({
    root: join(ROOT, 'client'),
    clearScreen: false,
    plugins: [baseAddress],
    server: {
      host: process.env.HOST || 'localhost',
      port: Number(process.env.PORT || 2567),
      strictPort: true,
      proxy: {
        [SERVER_PATHS]: { target: gameServer, xfwd: true },
        [SOCKET_PATHS]: { target: gameServer, ws: true },
      },
    },
  });
  await vite.listen();
  return vite.resolvedUrls.local[0] ?? vite.resolvedUrls.network[0];
}
