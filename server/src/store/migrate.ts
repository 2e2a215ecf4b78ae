import { sql } from 'kysely';
import { SetupError } from '../setup-error';
import type { Backend } from './backend';
import { MIGRATIONS, type Migration } from './migrations';

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 0x736b756c;

/**
 * Brings the store up to date in one transaction, so a crash or a full disk leaves it as it was.
 * Kysely's own migrator takes no transaction on SQLite.
 */
export async function migrate(backend: Backend, migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  await backend.database.transaction().execute(async (transaction) => {
    if (backend.dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    await transaction.schema.createTable('store_version').ifNotExists().addColumn('version', 'integer').execute();
    const { version = 0 } = (await transaction.selectFrom('store_version').selectAll().executeTakeFirst()) ?? {};
    if (version > migrations.length) throw newerStore(version, migrations.length);
    if (version === migrations.length) return;

    for (const migration of migrations.slice(version)) await migration(transaction, backend.dialect);
    await transaction.deleteFrom('store_version').execute();
    await transaction.insertInto('store_version').values({ version: migrations.length }).execute();
  });
}

function newerStore(found: number, known: number): SetupError {
  return new SetupError(
    `The store is newer than this program (its version is ${found}; this program reads up to ${known}). ` +
      'Nothing was changed. Upgrade Three Skulls, or restore a backup from before the upgrade.',
  );
}
