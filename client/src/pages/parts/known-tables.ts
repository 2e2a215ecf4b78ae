import { isObject } from '@three-skulls/shared/engine/json';
import { readStored, writeStored } from '../../ui/browser/storage';

const KEY = 'tables';

/** A table that this browser has been at. */
export interface KnownTable {
  readonly code: string;
  readonly token: string;
  readonly name: string;
  readonly game: string;
  readonly visitedAt: number;
}

/** The last visited first. Read afresh each time, since another tab may have added one. */
export function knownTables(): KnownTable[] {
  const stored = readStored(KEY);
  return Object.entries(isObject(stored) ? stored : {})
    .flatMap(([code, entry]) => {
      if (!isObject(entry) || typeof entry.token !== 'string') return [];
      const visitedAt = new Date(typeof entry.visitedAt === 'number' ? entry.visitedAt : 0).getTime() || 0;
      return [{ code, token: entry.token, name: textOf(entry.name), game: textOf(entry.game), visitedAt }];
    })
    .sort((one, other) => other.visitedAt - one.visitedAt);
}

export function tokenFor(code: string): string | null {
  return knownTables().find((table) => table.code === code)?.token ?? null;
}

export function rememberTable(table: Omit<KnownTable, 'visitedAt'>): void {
  save([...allBut(table.code), { ...table, visitedAt: Date.now() }]);
}

export function forgetTable(code: string): void {
  save(allBut(code));
}

function allBut(code: string): KnownTable[] {
  return knownTables().filter((table) => table.code !== code);
}

function save(tables: readonly KnownTable[]): void {
  writeStored(KEY, Object.fromEntries(tables.map(({ code, ...entry }) => [code, entry])));
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
