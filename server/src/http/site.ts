import type { AddressInfo } from 'node:net';
import type { Request, RequestHandler } from 'express';
import { isEveryAddress, isLoopback, lanUrls } from './addresses';

/** Tells the client what to put in invite links. `null` means the address that it is already using. */
export function describeSite(publicUrl: URL | undefined, bound: AddressInfo): RequestHandler {
  return (request, response) => {
    const inviteBase = publicUrl?.href ?? (cameByLocalhost(request) ? lanUrls(bound)[0] : null);
    response.json({ inviteBase: inviteBase ?? null });
  };
}

/** A link to `localhost` is no use to a phone. Both ends are checked, so that no stranger learns a private address. */
function cameByLocalhost({ hostname, socket, headers }: Request): boolean {
  const peer = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
  const proxied = 'x-forwarded-for' in headers || 'x-forwarded-proto' in headers || 'forwarded' in headers;
  return isLoopback(peer) && !proxied && (isLoopback(hostname) || isEveryAddress(hostname));
}
