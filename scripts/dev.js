import { installIfStale } from './checkout.js';

// Vite serves the client with hot reloading. It passes the rest to a game server, which restarts on each change.

installIfStale();
const { watchServer } = await import('./dev/watch-server.js');
const { serveClient } = await import('./dev/serve-client.js');

const url = await serveClient(await watchServer());
console.log(`\n  Three Skulls   ${url}\n  Room monitor   ${url}monitor/\n`);

// A signal would end this process without its `exit` event, and leave the game server running.
process.on('SIGINT', () => process.exit(0));
