import { createHmac, timingSafeEqual } from 'node:crypto';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { parseInput } from '@three-skulls/shared/table/input';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Database } from '../store/schema';
import { limitGuesses } from './rate-limits';
import { cookieOptions } from './token-cookies';

const COOKIE_NAME = 'may-open';
const COOKIE = new RegExp(`(?:^|; *)${COOKIE_NAME}=([\\w-]{43})(?=;|$)`);

const passwordSchema = z.object({ password: z.string().nullish() });

/** Two services read this file before they show a link's preview, and neither is a search engine. */
const ROBOTS = 'User-agent: Twitterbot\nUser-agent: facebookexternalhit\nAllow: /\n\nUser-agent: *\nDisallow: /\n';

export interface Door {
  readonly password: string;
  /** For each client address; 0 for no limit. */
  readonly guessesPerHour: number;
}

/**
 * Lets through a request that has the password, or the cookie that a browser is given for it. The cookie is the
 * password signed with the store's own key: it cannot be guessed, it tells nothing of the password, every process of a
 * cluster takes it, and a new password ends it.
 */
export function requirePassword({ password, guessesPerHour }: Door, database: Database, log: Logger): RequestHandler {
  const guess = limitGuesses(guessesPerHour, log);
  return async (request, response, next) => {
    const { key } = await database.selectFrom('cookie_key').select('key').executeTakeFirstOrThrow();
    // Keyboards differ in how they make an accent, and a phone's adds a space after a word.
    const sign = (text: string) => createHmac('sha256', key).update(text.trim().normalize('NFKC')).digest('base64url');
    const pass = sign(password);
    const fits = (given: string) => timingSafeEqual(Buffer.from(given), Buffer.from(pass));

    const cookie = COOKIE.exec(request.headers.cookie ?? '')?.[1];
    const typed = parseInput(passwordSchema, request.body).password;
    const mayOpen = (cookie && fits(cookie)) || (typed && (await guess(request, response, fits(sign(typed)))));
    if (!mayOpen) throw new Refusal('wrong-password');
    response.cookie(COOKIE_NAME, pass, cookieOptions(request));
    next();
  };
}

/** The header reaches a search engine even where the site is under a path, and its `robots.txt` is never read. */
export const turnAwaySearchEngines: RequestHandler = (request, response, next) => {
  response.set('X-Robots-Tag', 'noindex, nofollow');
  if (request.path === '/robots.txt') response.type('text').send(ROBOTS);
  else next();
};
