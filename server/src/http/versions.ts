import { Refusal, REFUSALS } from '@three-skulls/shared/protocol/errors';
import { PROTOCOL_VERSION } from '@three-skulls/shared/protocol/version';
import { parseInput } from '@three-skulls/shared/table/input';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { buildOf, readIndex } from './page';

const NEWER_CLIENT = 'This client is newer than the server. Upgrade the server, or use the client that came with it.';

const versionSchema = z.object({ protocol: z.int().min(1), build: z.string(), resume: z.string() }).partial();

/** Lets a script of any earlier protocol join, but a page only if it is the one that would be served now. */
export function checkVersion(webFolder: string): RequestHandler {
  return async (request, _response, next) => {
    const { protocol, build, resume } = parseInput(versionSchema, request.body);
    // Every browser sends Origin with a POST, and Node does not.
    if (protocol === undefined && 'origin' in request.headers) {
      // A version 1 page knows only its own codes. While rejoining it retries, or forgets its token, on all but
      // `replaced`. That one stops it with a button, which joins afresh and shows our message.
      throw new Refusal(resume === undefined ? 'bad-request' : 'replaced', REFUSALS['wrong-version']);
    }
    if (build !== undefined && build !== buildOf(await readIndex(webFolder))) throw new Refusal('wrong-version');
    if (protocol !== undefined && protocol > PROTOCOL_VERSION) throw new Refusal('wrong-version', NEWER_CLIENT);
    next();
  };
}
