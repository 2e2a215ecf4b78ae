import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { isObject } from '@three-skulls/shared/engine/json';
import { SetupError } from '../setup-error';
import { damage } from './faults';
import { newerStore } from './migrate';
import { MIGRATIONS } from './migrations';
import { withConnection, type Connection } from './sqlite-driver';

/** Where a file's header says which kind of journal it has, and the value for one that has no write-ahead log. */
const JOURNAL_KIND = { offset: 18, plain: 1 };
/** No text in a store holds a NUL, since JSON escapes it. */
const RUN_OF_ZEROS = 'zeroblob(256)';

/**
 * Refuses files that SQLite would take, and make worse by taking. Call it before this process opens the store: closing
 * a file drops every lock that the process has on it.
 */
export function checkFiles(file: string): void {
  const log = `${file}-wal`;
  if (!existsSync(file)) {
    if (sizeOf(log) === 0) return;
    throw new SetupError(
      `${file} is missing, though ${log} is there. Put it back, or run "three-skulls restore FILE". To start with no tables, delete the -wal file.`,
    );
  }
  if (sizeOf(file) === 0) {
    throw new SetupError(
      `${file} is empty (0 bytes), as after a copy that failed. Run "three-skulls restore FILE" with a backup. To start with no tables, delete it.`,
    );
  }
  if (hasStaleLog(file)) {
    throw new SetupError(
      `${log} was left by another store than the backup beside it, and would damage it. Nothing was changed. Delete the -wal and -shm files, and start again.`,
    );
  }
}

/** A backup has no write-ahead log until it is first served, so one that lies beside it is not its own. */
export function hasStaleLog(file: string): boolean {
  if (sizeOf(`${file}-wal`) === 0) return false;
  const byte = Buffer.alloc(1);
  const handle = openSync(file, 'r');
  try {
    readSync(handle, byte, 0, 1, JOURNAL_KIND.offset);
  } finally {
    closeSync(handle);
  }
  return byte[0] === JOURNAL_KIND.plain;
}

/** Opens a store without changing it. A connection that could write would copy the log into the file as it closed. */
export function inspect<Value>(file: string, use: (connection: Connection) => Value | Promise<Value>): Promise<Value> {
  // After a crash in the very first write, a journal has to be rolled back before anything can be read.
  return withConnection(file, { readOnly: !existsSync(`${file}-journal`) }, use);
}

/** How many migrations it has had. Refuses a store that is newer than the program, and a database of some other kind. */
export function versionOf(connection: Connection): number {
  const names = tableNamesOf(connection);
  if (names.length === 0) return 0;
  if (!names.includes('store_version')) throw damage('it is a database of some other program');
  const [version] = firstColumnOf(connection, 'select version from store_version');
  if (typeof version !== 'number') throw damage('it has no version');
  if (version > MIGRATIONS.length) throw newerStore(version, MIGRATIONS.length);
  return version;
}

/** Reads every page, and throws at the first that is damaged. Gives the store's version. */
export function checkWhole(connection: Connection): number {
  const version = versionOf(connection);
  const [finding] = firstColumnOf(connection, 'pragma integrity_check(1)');
  if (finding !== 'ok') throw damage(String(finding).replace(/^\*.*\n/, ''));
  // SQLite does not look inside the last page of a long value. No decision is that long, and they are most of a store.
  for (const table of tableNamesOf(connection).filter((name) => name !== 'decisions')) {
    const columns = firstColumnOf(connection, `select name from pragma_table_info(?) where type = 'TEXT'`, table);
    const zeroed = columns.map((column) => `instr(cast("${String(column)}" as blob), ${RUN_OF_ZEROS})`).join(' or ');
    if (zeroed && firstColumnOf(connection, `select 1 from "${table}" where ${zeroed} limit 1`).length > 0)
      throw damage(`part of a row of "${table}" is blank`);
  }
  return version;
}

/** In the order in which they were made, so each comes after those that it refers to. */
export function tableNamesOf(connection: Connection): string[] {
  const query = `select name from sqlite_schema where type = 'table' and name not like 'sqlite_%' order by rowid`;
  return firstColumnOf(connection, query).map(String);
}

export function firstColumnOf(connection: Connection, sql: string, ...parameters: string[]): unknown[] {
  const rows: unknown[] = connection.prepare(sql).all(...parameters);
  return rows.filter(isObject).map((row) => Object.values(row)[0]);
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
