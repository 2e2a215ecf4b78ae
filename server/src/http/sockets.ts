import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

/** Colyseus connects to `/<process>/<room>?…`, under whatever prefix a proxy leaves on. */
const SOCKET_PATH = /^(?:\/[^?#]*)?\/([\w-]+)\/[\w-]+\?/;

export type Forward = (processId: string, request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/**
 * Takes the server's WebSockets, and leaves its requests alone. Colyseus's own `listen` would add /matchmake, through
 * which any client could create rooms, and would allow requests from every origin.
 */
export function acceptSockets(server: Server, mostBytes: number, forward?: Forward): WebSocketTransport {
  // Each table pings its own quiet sockets. The transport would ping every socket at once, and hold up moves.
  const transport = new WebSocketTransport({ noServer: true, maxPayload: mostBytes, pingInterval: 0 });
  transport.attachToServer(server, { filter: (request) => processOf(request) === matchMaker.processId });

  server.on('upgrade', (request, socket, head) => {
    const processId = processOf(request);
    if (processId === matchMaker.processId) return;
    socket.on('error', () => socket.destroy());
    if (processId && forward) forward(processId, request, socket, head);
    else socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
  });
  return transport;
}

function processOf({ url = '' }: IncomingMessage): string | undefined {
  return SOCKET_PATH.exec(url)?.[1];
}
