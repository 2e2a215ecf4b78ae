import type { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Address } from './registry';

/** Marks a forwarded socket. A restarted process has its old address, and would otherwise forward to itself for ever. */
const FORWARDED = 'x-three-skulls-forwarded';
const HANDSHAKE_TIMEOUT_MS = 5000;
/** Four times as long as a room leaves a quiet socket unpinged. */
const IDLE_TIMEOUT_MS = 40_000;
const CLOSE_TIMEOUT_MS = 5000;

export function wasForwarded({ headers }: IncomingMessage): boolean {
  return FORWARDED in headers;
}

/** Pipes a client's socket to another process, handshake included. The caller must handle the result's errors. */
export function forwardSocket(address: Address, request: IncomingMessage, client: Duplex, head: Buffer): Socket {
  const peer = connect({ ...address, noDelay: true, timeout: HANDSHAKE_TIMEOUT_MS });
  peer.once('data', () => peer.setTimeout(IDLE_TIMEOUT_MS));
  peer.write(handshakeOf(request), 'latin1');
  peer.write(head);
  client.pipe(peer).pipe(client);

  peer.on('timeout', () => peer.destroy(new Error(`No answer came in ${peer.timeout} ms`)));
  client.on('close', () => peer.destroy());
  peer.on('close', () => {
    // The last frame may say why the socket was closed, so it gets a moment to leave.
    client.end();
    setTimeout(() => client.destroy(), CLOSE_TIMEOUT_MS).unref();
  });
  return peer;
}

function handshakeOf({ url = '/', headersDistinct }: IncomingMessage): string {
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value) => `${name}: ${value}`),
  );
  return [`GET ${url} HTTP/1.1`, ...headers, `${FORWARDED}: 1`, '', ''].join('\r\n');
}
