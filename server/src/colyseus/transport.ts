import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { wasForwarded } from '../cluster/forward';
import type { Cluster } from './cluster';

/** Colyseus connects to `/<process>/<room>?sessionId=…`, under whatever prefix a proxy leaves on. */
const SOCKET_PATH = /^(?:\/[^?#]*)?\/(?<processId>[\w-]+)\/(?<roomId>[\w-]+)\?sessionId=(?<sessionId>[\w-]+)(?:&|$)/;
const NOT_FOUND = 'HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

export function createTransport(maxBytes: number): WebSocketTransport {
  // Each table pings its own quiet sockets. The transport would ping every socket at once, and hold up moves.
  return new WebSocketTransport({ noServer: true, maxPayload: maxBytes, pingInterval: 0 });
}

/**
 * Takes the server's WebSockets, and leaves its requests alone. Colyseus's own `listen` would add /matchmake, through
 * which any client could create rooms, and would allow requests from every origin.
 */
export function acceptSockets(server: Server, transport: WebSocketTransport, cluster: Cluster | null): void {
  async function forwardOrRefuse(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { processId } = reservationOf(request);
    const isElsewhere = processId && processId !== matchMaker.processId && !wasForwarded(request);
    const forwarded = isElsewhere && (await cluster?.forward(processId, request, socket, head));
    if (!forwarded) socket.end(NOT_FOUND, () => socket.destroy());
  }

  // This listener goes first, since the transport's uses the reservation up.
  server.on('upgrade', (request, socket, head) => {
    if (isReservedHere(request)) return;
    socket.on('error', () => socket.destroy());
    forwardOrRefuse(request, socket, head).catch(() => socket.destroy());
  });
  transport.attachToServer(server, { filter: isReservedHere });
}

/** Only a join makes a reservation, so the limits on joins are limits on sockets too. */
function isReservedHere(request: IncomingMessage): boolean {
  const { processId, roomId = '', sessionId = '' } = reservationOf(request);
  // Colyseus keeps its rooms in a plain object, where `constructor` finds something too.
  const room: unknown = processId === matchMaker.processId && matchMaker.getLocalRoomById(roomId);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

function reservationOf({ url = '' }: IncomingMessage): Partial<Record<'processId' | 'roomId' | 'sessionId', string>> {
  return SOCKET_PATH.exec(url)?.groups ?? {};
}
