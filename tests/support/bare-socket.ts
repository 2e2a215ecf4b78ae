import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import type { JoinRequest } from '@three-skulls/shared/protocol/http';
import { WebSocket } from 'ws';
import { openRoom } from '../../client/src/connection/socket';
import { requestAdmission } from '../../client/src/connection/session';

const closers = new Set<() => void>();
afterEach(() => {
  for (const close of closers) close();
  closers.clear();
});

/** Colyseus's own client with none of ours on top: it keeps every message, and sends whatever it is given. */
export async function plainRoom({ url }: { url: string }, code: string, request: JoinRequest) {
  const room = await openRoom(url, await requestAdmission({ url, code }, request));
  const messages: [string | number, unknown][] = [];
  room.reconnection.enabled = false;
  room.onMessage('*', (type, message) => messages.push([type, message]));
  closers.add(() => room.connection.close());

  /** Resolves to the code of the refusal, or to `accepted`. */
  const ask = (command: unknown) =>
    room.request('do', command).then(
      () => 'accepted',
      (error) => error.reason?.code ?? error.message,
    );
  return { room, messages, ask };
}

/** A WebSocket that has joined a table's room, for sending bytes that no client would. */
export async function bareSocket({ url }: { url: string }, code: string, request: JoinRequest) {
  const { processId, roomId, sessionId } = (await requestAdmission({ url, code }, request)).reservation;
  const socket = new WebSocket(`${url.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`);
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  socket.on('error', () => {});
  closers.add(() => socket.terminate());
  await once(socket, 'message');
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return { socket, closed };
}
