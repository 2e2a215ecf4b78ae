import { sql } from 'kysely';
import { SetupError } from '../setup-error';
import type { Backend, Dialect } from './backend';
import { MIGRATIONS, type Migration } from './migrations';
import type { Database } from './schema';

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 0x736b756c;

/**
 * Brings the store up to date in one transaction, so a crash or a full disk leaves it as it was.
 * Kysely's own migrator takes no transaction on SQLite.
 */
export async function migrate(backend: Backend, migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  const { database, dialect } = backend;
  // A store that is up to date is only read, so a command that opens it never waits for a lock.
  if ((await storedVersion(database).catch(() => 0)) === migrations.length) return;
  await database.transaction().execute(async (transaction) => {
    if (dialect === 'postgres') await lockMigrations(transaction);
    await migrateWithin(transaction, dialect, migrations);
  });
}

/** On PostgreSQL, keeps other processes from migrating until the transaction ends. */
export async function lockMigrations(transaction: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
}

export async function migrateWithin(
  transaction: Database,
  dialect: Dialect,
  migrations: readonly Migration[],
): Promise<void> {
  await transaction.schema.createTable('store_version').ifNotExists().addColumn('version', 'integer').execute();
  const version = await storedVersion(transaction);
  if (version > migrations.length) throw newerStore(version, migrations.length);
  if (version === migrations.length) return;

  for (const migration of migrations.slice(version)) await migration(transaction, dialect);
  await transaction.deleteFrom('store_version').execute();
  await transaction.insertInto('store_version').values({ version: migrations.length }).execute();
}

export async function storedVersion(database: Database): Promise<number> {
  return (await database.selectFrom('store_version').selectAll().executeTakeFirst())?.version ?? 0;
}

export function newerStore(found: number, known: number): SetupError {
  return new SetupError(
    `The store is newer than this program (its version is ${found}; this program reads up to ${known}). ` +
      'Nothing was changed. Upgrade Three Skulls, or restore a backup from before the upgrade.',
  );
}
