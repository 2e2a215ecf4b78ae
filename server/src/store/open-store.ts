import { codeOf, messageOf, SetupError } from '../setup-error';
import type { Backend } from './backend';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import type { Database } from './schema';
import { openSqlite, sqliteFile } from './sqlite';
import type { TableStore } from './store';
import { tableStore } from './table-store';

const MIGRATION_TIMEOUT_MS = 10 * 60 * 1000;

/** PostgreSQL if there is a `databaseUrl`, else SQLite in the folder. */
export interface StorePlace {
  readonly dataFolder: string;
  readonly databaseUrl?: string | undefined;
}

export interface Store extends TableStore {
  /** For queries that are no part of play, such as history. */
  readonly database: Database;
  close(): Promise<void>;
}

/** Opens the store and brings it up to date, or throws a `SetupError` that says why not. */
export async function openStore(place: StorePlace): Promise<Store> {
  let backend: Backend | undefined;
  try {
    backend = place.databaseUrl
      ? await openPostgres(place.databaseUrl)
      : await openSqlite(sqliteFile(place.dataFolder));
    await (place.databaseUrl ? migratePostgres(place.databaseUrl) : migrate(backend));
    return { ...tableStore(backend), database: backend.database, close: backend.close };
  } catch (error) {
    await backend?.close();
    throw error instanceof SetupError ? error : new SetupError(explain(error, place), { cause: error });
  }
}

/** On connections of its own, since a migration may rightly take far longer than any other query. */
async function migratePostgres(url: string): Promise<void> {
  const backend = await openPostgres(url, MIGRATION_TIMEOUT_MS);
  await migrate(backend).finally(backend.close);
}

function explain(error: unknown, { dataFolder, databaseUrl }: StorePlace): string {
  if (databaseUrl) return `The PostgreSQL database at DATABASE_URL cannot be used: ${messageOf(error)}.`;
  const code = codeOf(error);
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/.test(code)) {
    return `The disk that holds ${dataFolder} is full or failing (${code}). Nothing was changed. Free some space and start again.`;
  }
  if (/^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT|SQLITE_READONLY|SQLITE_CANTOPEN)/.test(code)) {
    return `The store in ${dataFolder} cannot be written (${code}). Set DATA_DIR to a folder that this user can write to.`;
  }
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return `${sqliteFile(dataFolder)} is damaged, or is not a store. Nothing was changed. Restore a backup.`;
  }
  return `The store in ${dataFolder} cannot be opened: ${messageOf(error)}.`;
}
