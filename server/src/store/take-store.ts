import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { codeOf, messageOf, SetupError } from '../setup-error';
import { requireStore } from './backup';
import { keepBackup, keptBackups, type BackupPlace } from './backup-folder';
import { lockFolder, requireUnused } from './folder-lock';
import { storedVersion } from './migrate';
import { MIGRATIONS } from './migrations';
import { explained, openStore, type Store, type StorePlace } from './open-store';
import { openPostgres } from './postgres';
import { sqliteFile } from './sqlite';
import { checkFiles, checkWhole, inspect, versionOf } from './sqlite-checks';

const NO_SUCH_TABLE = '42P01';

type Place = StorePlace & BackupPlace;
type Log = Pick<Logger, 'info' | 'warn'>;

/** Opens the store for a server. A SQLite store is first locked against a second one, checked and backed up if old. */
export function takeStore(place: Place, log: Log): Promise<Store> {
  if (place.databaseUrl) return openStore(place);
  return explained(place, async () => {
    const unlock = await lockFolder(place.dataFolder, 'Stop it first, or give this one another DATA_DIR.');
    try {
      await prepareSqlite(place, log);
      const store = await openStore(place);
      return { ...store, close: () => store.close().finally(unlock) };
    } catch (error) {
      unlock();
      throw error;
    }
  });
}

/** Opens the store for a command, beside any server. Only a SQLite store that has to be migrated is taken for itself. */
export function visitStore(place: Place, log: Log): Promise<Store> {
  return explained(place, async () => {
    if (place.databaseUrl) return requireUpToDate(place.databaseUrl).then(() => openStore(place));
    const version = await inspect(requireStore(place.dataFolder), versionOf);
    return version < MIGRATIONS.length ? takeStore(place, log) : openStore(place);
  });
}

/** PostgreSQL has no backup of ours, and older servers may be using it, so it is never migrated in passing. */
async function requireUpToDate(url: string): Promise<void> {
  const { database, close } = await openPostgres(url);
  const version = await storedVersion(database)
    .catch((error: unknown) => {
      if (codeOf(error) === NO_SUCH_TABLE) return 0;
      throw error;
    })
    .finally(close);
  if (version >= MIGRATIONS.length) return;
  throw new SetupError(
    'The database at DATABASE_URL holds no store, or an older one. Start the server, or run "three-skulls migrate".',
  );
}

async function prepareSqlite(place: Place, log: Log): Promise<void> {
  const file = sqliteFile(place.dataFolder);
  checkFiles(file);
  if (!existsSync(file)) {
    const backup = keptBackups(place, 'daily').at(-1);
    if (backup) log.warn({ backup }, 'There is no store, so a new one is begun, but there is a backup to restore');
    return;
  }
  const version = await inspect(file, checkWhole);
  if (version === 0 || version === MIGRATIONS.length) return;
  await requireUnused(place.dataFolder);
  const backup = place.backups.keep > 0 ? await keepBackup(place, 'before-upgrade').catch(refuseToMigrate) : undefined;
  log.info({ from: version, to: MIGRATIONS.length, backup }, 'Upgrading the store');
}

function refuseToMigrate(cause: unknown): never {
  throw new SetupError(
    `The store has to be upgraded, and is backed up first. ${messageOf(cause)} Nothing was changed. ` +
      'Free some space, or set BACKUP_DIR to another folder, or KEEP_BACKUPS=0 to do without.',
    { cause },
  );
}
