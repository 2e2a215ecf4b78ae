import { isObject } from '@three-skulls/shared/engine/json';
import type { RememberedTable } from '@three-skulls/shared/protocol/http';
import { callApi, fetchText } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { readStored, writeStored } from '../../ui/browser/storage';

const KEY = 'tables';
/** The server keeps a copy of each token in a cookie, which outlasts Safari's clearing of storage. */
const COOKIES = 'api/browser/tables';

/** The tables that this browser has been at, the last visited first. Read afresh, since another tab may have added one. */
export function knownTables(): RememberedTable[] {
  const stored = readStored(KEY);
  return Object.entries(isObject(stored) ? stored : {})
    .flatMap(([code, entry]) => {
      if (!isObject(entry) || typeof entry.token !== 'string') return [];
      const { token, name, game, owner } = entry;
      const visitedAt = new Date(typeof entry.visitedAt === 'number' ? entry.visitedAt : 0).getTime() || 0;
      return [{ code, token, name: textOf(name), game: textOf(game), owner: owner === true, visitedAt }];
    })
    .sort((one, other) => other.visitedAt - one.visitedAt);
}

export function tokenFor(code: string): string | null {
  return knownTables().find((table) => table.code === code)?.token ?? null;
}

export function rememberTable(table: Omit<RememberedTable, 'visitedAt'>): void {
  save([...allBut(table.code), { ...table, visitedAt: Date.now() }]);
}

/** Sets or renews a table's cookie. If that fails, the next visit tries again. */
export function backUpToken(code: string, token: string): void {
  fetchText(siteUrl, COOKIES, { code, token }, 'PUT').catch(() => undefined);
}

/** Brings back, from their cookies, any tables that storage has lost. A `wanted` one is answered past the request limit. */
export async function restoreTables(wanted = ''): Promise<void> {
  const backedUp = await callApi<RememberedTable[]>(siteUrl, `${COOKIES}?table=${wanted}`);
  const lost = backedUp.filter(({ code }) => tokenFor(code) === null);
  if (lost.length > 0) save([...knownTables(), ...lost]);
}

/** For a token that no longer works. The server gives no such token back, even if its cookie cannot be removed now. */
export function forgetTable(code: string): void {
  save(allBut(code));
  removeCookie(code).catch(() => undefined);
}

/** For a token that still works, and so would come back if its cookie stayed. */
export async function forgetWorkingTable(code: string): Promise<void> {
  await removeCookie(code);
  save(allBut(code));
}

function removeCookie(code: string): Promise<string> {
  return fetchText(siteUrl, COOKIES, { code }, 'DELETE');
}

function allBut(code: string): RememberedTable[] {
  return knownTables().filter((table) => table.code !== code);
}

function save(tables: readonly RememberedTable[]): void {
  writeStored(KEY, Object.fromEntries(tables.map(({ code, ...entry }) => [code, entry])));
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
