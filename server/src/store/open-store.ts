import { sql } from 'kysely';
import { codeOf, messageOf, SetupError } from '../setup-error';
import type { Backend } from './backend';
import { faultKindOf, type FaultListener } from './faults';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import { STORE_TABLES, type Database } from './schema';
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
  onFault(listener: FaultListener): void;
  close(): Promise<void>;
}

/** Opens the store and brings it up to date, or throws a `SetupError` that says why not. */
export function openStore(place: StorePlace): Promise<Store> {
  const { databaseUrl, dataFolder } = place;
  const listeners: FaultListener[] = [];
  const onFault: FaultListener = (error) => listeners.forEach((listener) => listener(error));
  return explained(place, async () => {
    const backend: Backend = databaseUrl
      ? await openPostgres(databaseUrl, { onFault })
      : await openSqlite(sqliteFile(dataFolder), onFault);
    const { database, close } = backend;
    try {
      await (databaseUrl ? migratePostgres(databaseUrl) : migrate(backend));
      for (const table of Object.keys(STORE_TABLES))
        await sql`select 1 from ${sql.table(table)} limit 1`.execute(database);
      return { ...tableStore(backend), database, close, onFault: (listener) => void listeners.push(listener) };
    } catch (error) {
      await close();
      throw error;
    }
  });
}

/** Whatever goes wrong in the work becomes a `SetupError`, with the cause and the cure. */
export async function explained<Value>(place: StorePlace, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(explain(error, place), { cause: error });
  }
}

/** On connections of its own, since a migration may rightly take far longer than any other query. */
async function migratePostgres(url: string): Promise<void> {
  const backend = await openPostgres(url, { queryTimeoutMs: MIGRATION_TIMEOUT_MS });
  await migrate(backend).finally(backend.close);
}

function explain(error: unknown, { dataFolder, databaseUrl }: StorePlace): string {
  const [code, kind] = [codeOf(error), faultKindOf(error)];
  if (databaseUrl) {
    const cure = kind === 'unwritable' ? ' Name the primary, and a user who may write to it.' : '';
    return `The PostgreSQL database at DATABASE_URL cannot be used: ${messageOf(error)}.${cure}`;
  }
  if (kind === 'full') {
    return `The disk that holds ${dataFolder} is full or failing (${code}). Nothing was changed. Free some space and start again.`;
  }
  if (kind === 'unwritable' || /^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/.test(code)) {
    return `The store in ${dataFolder} cannot be written (${code}). Set DATA_DIR to a folder that this user can write to, and whose files are this user's.`;
  }
  if (kind === 'damaged') {
    const finding = messageOf(error).replace(/\s+/g, ' ');
    return `${sqliteFile(dataFolder)} is damaged, or is not a store (${finding}). Nothing was changed. Run "three-skulls restore FILE" with a backup.`;
  }
  if (kind === 'locked') return `Another program has locked ${sqliteFile(dataFolder)}. Close it, and try again.`;
  return `The store in ${dataFolder} cannot be opened: ${messageOf(error)}.`;
}
