import { chownSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../setup-error';
import { faultKindOf } from './faults';
import { sqliteFile } from './sqlite';
import { hasStaleLog, sizeOf } from './sqlite-checks';
import { openConnection, withConnection } from './sqlite-driver';

/** Long enough for a server that is stopping to let go. */
const PATIENCE_MS = 1500;

/**
 * Takes a data folder for this process alone, until the function that it gives is called. The lock is SQLite's own, on
 * an empty file, so the system drops it however the process ends. `advice` says what to do if it is taken.
 */
export async function lockFolder(dataFolder: string, advice: string): Promise<() => void> {
  mkdirSync(dataFolder, { recursive: true });
  const file = join(dataFolder, 'three-skulls.lock');
  const connection = await openConnection(file, { timeout: PATIENCE_MS });
  try {
    giveToStoreOwner(file, dataFolder);
    connection.exec('pragma journal_mode = MEMORY; begin exclusive');
    return () => connection.close();
  } catch (error) {
    connection.close();
    if (faultKindOf(error) !== 'locked') throw error;
    throw new SetupError(`A Three Skulls server is already using ${dataFolder}. ${advice}`);
  }
}

/** Refuses while any other program has the store open, such as a server of version 1.0.0, which takes no lock. */
export async function requireUnused(dataFolder: string): Promise<void> {
  const file = sqliteFile(dataFolder);
  if (sizeOf(file) === 0 || hasStaleLog(file)) return;
  await withConnection(file, { timeout: PATIENCE_MS }, (connection) =>
    connection.exec('pragma locking_mode = EXCLUSIVE; begin exclusive; rollback'),
  ).catch((error: unknown) => {
    // Whatever else is wrong with the store is for the caller to find, or to mend.
    if (faultKindOf(error) !== 'locked') return;
    throw new SetupError(`Another program, such as an older server, is using ${file}. Stop it first.`);
  });
}

/** A file that a command makes under `sudo` must still be open to the user who runs the server. */
export function giveToStoreOwner(file: string, dataFolder: string): void {
  if (process.getuid?.() !== 0) return;
  const store = sqliteFile(dataFolder);
  const { uid, gid } = statSync(existsSync(store) ? store : dataFolder);
  if (statSync(file).uid !== uid) chownSync(file, uid, gid);
}
