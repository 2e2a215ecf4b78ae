import type { AddressInfo } from 'node:net';
import type { SiteInfo } from '@three-skulls/shared/protocol/http';
import type { Request, RequestHandler } from 'express';
import type { Settings } from '../settings';
import { isEveryAddress, isLoopback, lanUrls } from './addresses';

/** Tells the client what to put in invite links. A link to `localhost` is no use to a phone. */
export function describeSite({ publicUrl, inContainer }: Settings, bound: AddressInfo): RequestHandler {
  function siteFor(request: Request): SiteInfo {
    if (publicUrl) return { inviteBase: publicUrl.href };
    if (!isLoopback(request.hostname) && !isEveryAddress(request.hostname)) return { inviteBase: null };
    if (inContainer) return { inviteBase: null, askForAddress: true };
    return { inviteBase: (isFromThisMachine(request) ? lanUrls(bound)[0] : null) ?? null };
  }

  return (request, response) => {
    response.json(siteFor(request));
  };
}

/** Anyone can claim to have asked for `localhost`, and no stranger should learn a private address. */
function isFromThisMachine({ socket, headers }: Request): boolean {
  const peer = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
  const proxied = 'x-forwarded-for' in headers || 'x-forwarded-proto' in headers || 'forwarded' in headers;
  return isLoopback(peer) && !proxied;
}
