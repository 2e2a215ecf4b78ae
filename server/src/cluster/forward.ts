import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Address } from './register';

/** A restarted process has its predecessor's address. Without this mark it would forward to itself for ever. */
const FORWARDED = 'x-three-skulls-forwarded';
/** Four times as long as a room leaves a quiet socket unpinged. */
const SILENCE_MS = 40_000;
const LAST_WORDS_MS = 5000;

export function wasForwarded({ headers }: IncomingMessage): boolean {
  return FORWARDED in headers;
}

/** Joins a client's socket to the process that has its room, byte for byte, from the handshake on. */
export function forwardSocket(address: Address, request: IncomingMessage, client: Duplex, head: Buffer): void {
  if (client.destroyed) return;
  const peer = connect({ ...address, noDelay: true, timeout: SILENCE_MS });
  peer.write(handshakeOf(request), 'latin1');
  peer.write(head);
  client.pipe(peer).pipe(client);

  const hangUp = () => peer.destroy();
  peer.on('error', hangUp).on('timeout', hangUp);
  client.on('close', hangUp);
  peer.on('close', () => {
    // The last frame may say why the socket was closed, so it gets a moment to leave.
    client.end();
    setTimeout(() => client.destroy(), LAST_WORDS_MS).unref();
  });
}

function handshakeOf({ url = '/', headersDistinct }: IncomingMessage): string {
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value) => `${name}: ${value}`),
  );
  return [`GET ${url} HTTP/1.1`, ...headers, `${FORWARDED}: 1`, '', ''].join('\r\n');
}
