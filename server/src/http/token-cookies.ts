import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { RememberedTable } from '@three-skulls/shared/protocol/http';
import { CODE_LENGTH } from '@three-skulls/shared/protocol/invite-code';
import { findDevice } from '@three-skulls/shared/table/devices';
import { parseInput } from '@three-skulls/shared/table/input';
import { Router, type CookieOptions, type Request } from 'express';
import { z } from 'zod';
import type { TableStore } from '../store/store';
import { hashToken } from '../table/services';

// Safari deletes what a page's scripts have stored after a week without a visit, but not what a server has set in a
// cookie. So the web client leaves a copy of each token here, and asks for them back.

const ROUTE = '/api/browser/tables';
/** Under 3 KB in all, well within what a proxy allows for one header. */
const MAX_COOKIES = 40;
/** The longest that browsers keep a cookie. */
const MAX_AGE_MS = 400 * 86_400_000;

const CODE = `[A-Z\\d]{${CODE_LENGTH}}`;
const TOKEN = '[\\w-]{1,64}';
const COOKIE = new RegExp(`(?:^|; *)table-(${CODE})=(${TOKEN})\\.(\\d{1,13})(?=;|$)`, 'g');

const codeSchema = z.object({ code: z.string().regex(new RegExp(`^${CODE}$`)) });
const tokenSchema = codeSchema.extend({ token: z.string().regex(new RegExp(`^${TOKEN}$`)) });

type TokenCookie = Pick<RememberedTable, 'code' | 'token' | 'visitedAt'>;

export function tokenCookieRoutes(store: TableStore): Router {
  return Router()
    .get(ROUTE, async (request, response) => {
      const cookies = readCookies(request).slice(0, MAX_COOKIES);
      const tables = await Promise.all(cookies.map((cookie) => lookUp(store, cookie)));
      response.json(tables.filter((table) => table !== null));
    })
    .put(ROUTE, async (request, response) => {
      const cookie = { ...parseInput(tokenSchema, request.body), visitedAt: Date.now() };
      // A wrong code gets the same answer as a wrong token, so that codes cannot be guessed here.
      if (!(await lookUp(store, cookie))) throw new Refusal('bad-token');
      const options = cookieOptions(request);
      const others = readCookies(request).filter(({ code }) => code !== cookie.code);
      for (const { code } of others.slice(MAX_COOKIES - 1)) response.clearCookie(`table-${code}`, options);
      response.cookie(`table-${cookie.code}`, `${cookie.token}.${cookie.visitedAt}`, options).status(204).end();
    })
    .delete(ROUTE, (request, response) => {
      const { code } = parseInput(codeSchema, request.body);
      response.clearCookie(`table-${code}`, cookieOptions(request)).status(204).end();
    });
}

/**
 * The hash of a good token among the cookies of a request to have them back. So that a flood costs little, only one is
 * looked up: that of the table which the request names, or else the last visited.
 */
export async function cookieTokenOf(store: TableStore, request: Request): Promise<string | null> {
  if (request.method !== 'GET' || request.baseUrl + request.path !== ROUTE) return null;
  const cookies = readCookies(request);
  const cookie = cookies.find(({ code }) => code === request.query.table) ?? cookies[0];
  return cookie && (await lookUp(store, cookie)) ? hashToken(cookie.token) : null;
}

/** The last visited first. */
function readCookies({ headers }: Request): TokenCookie[] {
  return [...(headers.cookie ?? '').matchAll(COOKIE)]
    .map(([, code = '', token = '', visitedAt]) => ({ code, token, visitedAt: Number(visitedAt) }))
    .sort((one, other) => other.visitedAt - one.visitedAt);
}

/**
 * With no path named, a browser sends the cookie only to the folder of this route. That is right under any prefix, even
 * one that a proxy strips without telling us, and keeps tokens out of every other request.
 */
export function cookieOptions({ secure }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure, path: '', maxAge: MAX_AGE_MS };
}

/** `null` once the table has been deleted, or the device signed out. */
async function lookUp(store: TableStore, cookie: TokenCookie): Promise<RememberedTable | null> {
  const table = await store.readTable(cookie.code);
  const tokenHash = hashToken(cookie.token);
  const keeper = table && findDevice(table, (device) => device.tokenHash === tokenHash)?.keeper;
  return keeper ? { ...cookie, name: keeper.name, game: table.game, owner: keeper.owner ?? false } : null;
}
