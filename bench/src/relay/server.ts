import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';

// The baseline: no rules, no secrets and no store. Each message goes to every socket on the same path.

const tables = new Map<string | undefined, WebSocket[]>();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(JSON.stringify({ local: `ws://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
});

server.on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? [];
  tables.set(url, table);
  table.push(socket);
  socket.on('message', (message) => table.forEach((listener) => listener.send(message)));
});
