import { isIPv6 } from 'node:net';
import { isObject } from '@three-skulls/shared/engine/json';
import { isRefusalBody, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

const MINUTE = 60;
export const HOUR = 60 * MINUTE;
/** Far more than a page needs on the worst of lines. */
const REJOINS_PER_MINUTE = 120;

/** A page has to hear these, to reload or to stop rejoining. Neither tells a guesser whether a code is right. */
const SAFE_TO_TELL: readonly RefusalCode[] = ['wrong-version', 'replaced'];

/** What an address may have done too often. */
const EXCESSES = {
  wrongCodes: 'Too many wrong codes have been tried from your network. Try again later.',
  wrongPasswords: 'Too many wrong passwords have been tried from your network. Try again later.',
  tables: 'Too many tables have been opened from your network. Try again later.',
};

type Excess = keyof typeof EXCESSES;

/** Lets each address through `most` times in `seconds`; any number of times if `most` is 0. */
export function limitRate(most: number, seconds: number, excess?: Excess): RequestHandler {
  const counter = new RateLimiterMemory({ points: most, duration: seconds });
  return async (request, response, next) => {
    if (most > 0) {
      const count = await counter.penalty(clientOf(request.ip));
      if (count.consumedPoints > most) throw tooFast(response, count, excess);
    }
    next();
  };
}

/**
 * Limits the requests of each address in a minute, and reads the bodies of those that it lets through. Past the limit,
 * a request for which `seatOf` names a seat is counted against that seat, so a neighbour's flood keeps nobody out.
 */
export function limitRequests(
  most: number,
  readBody: RequestHandler,
  seatOf: (request: Request) => Promise<string | null>,
): RequestHandler {
  const addresses = new RateLimiterMemory({ points: most, duration: MINUTE });
  const seats = new RateLimiterMemory({ points: REJOINS_PER_MINUTE, duration: MINUTE });
  return async (request, response, next) => {
    const count = most > 0 ? await addresses.penalty(clientOf(request.ip)) : null;
    if (!count || count.consumedPoints <= most) return void readBody(request, response, next);
    // A body that cannot be read names no seat.
    await new Promise((resolve) => void readBody(request, response, resolve));
    const seat = await seatOf(request);
    if (seat === null || (await seats.penalty(seat)).consumedPoints > REJOINS_PER_MINUTE)
      throw tooFast(response, count);
    next();
  };
}

/** Counts each address's wrong guesses at the password. Past `most` in an hour, even the right one is refused. */
export function limitGuesses(
  most: number,
  log: Logger,
): (request: Request, response: Response, isRight: boolean) => Promise<boolean> {
  const counter = new RateLimiterMemory({ points: most, duration: HOUR });
  return async (request, response, isRight) => {
    if (most === 0) return isRight;
    // Counted before it is judged, so that guesses sent together cannot all slip under the limit.
    const count = await counter.penalty(clientOf(request.ip));
    if (count.consumedPoints === most + 1) log.warn('An address has tried too many wrong passwords');
    if (count.consumedPoints > most) throw tooFast(response, count, 'wrongPasswords');
    if (isRight) await counter.reward(clientOf(request.ip));
    return isRight;
  };
}

/**
 * Stops an address from guessing codes. `before` goes ahead of the routes that take a code, and `after` behind them.
 * Someone with a token still gets back to their seat, however their neighbours behave.
 */
export function limitWrongCodes(most: number): { before: RequestHandler; after: ErrorRequestHandler } {
  const counter = new RateLimiterMemory({ points: most, duration: HOUR });

  async function spent(request: Request): Promise<RateLimiterRes | null> {
    const count = most > 0 ? await counter.get(clientOf(request.ip)) : null;
    return count && count.consumedPoints >= most ? count : null;
  }

  return {
    async before(request, response, next) {
      const count = await spent(request);
      if (count && !isRejoining(request)) throw tooFast(response, count, 'wrongCodes');
      next();
    },
    async after(error: unknown, request, response, next) {
      if (isRefusalBody(error) && SAFE_TO_TELL.includes(error.code)) return next(error);
      const count = await spent(request);
      // Any other answer to a made-up token would tell a right code from a wrong one.
      if (count) throw tooFast(response, count, 'wrongCodes');
      if (most > 0 && isRefusalBody(error) && error.code === 'unknown-table')
        await counter.penalty(clientOf(request.ip));
      next(error);
    },
  };
}

function isRejoining({ method, path, body }: Request<unknown, unknown, unknown>): boolean {
  return method === 'POST' && path === '/join' && isObject(body) && typeof body.token === 'string' && body.token !== '';
}

function tooFast(response: Response, { msBeforeNext }: RateLimiterRes, excess?: Excess): Refusal {
  response.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
  return excess ? new Refusal('too-fast', EXCESSES[excess], { reason: excess }) : new Refusal('too-fast');
}

/** One household has a whole IPv6 /64 to choose from, so that counts as one address. */
function clientOf(address = ''): string {
  if (!isIPv6(address)) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
