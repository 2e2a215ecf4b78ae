import type { DatabaseSyncInstance, DatabaseSyncOptions } from '@photostructure/sqlite';
import { SetupError } from '../setup-error';

/** How long SQLite itself waits for another process to let go of the file. Nothing else runs meanwhile. */
const BUSY_TIMEOUT_MS = 5000;
/** A server does its own waiting: a write tries this often, for this long, and then its table pauses and says why. */
export const LOCK_RETRY_MS = 10;
export const LOCK_PATIENCE_MS = 2000;

export type Connection = DatabaseSyncInstance;

/** The driver is loaded only here, so that all which needs no SQLite works without it. */
export async function openConnection(file: string, options: DatabaseSyncOptions = {}): Promise<Connection> {
  const { DatabaseSync } = await import('@photostructure/sqlite').catch((cause: unknown) => {
    throw new SetupError(
      `The SQLite driver is missing, or has no binary for ${process.platform} on ${process.arch}: delete node_modules and run "npm install", or set DATABASE_URL to use PostgreSQL.`,
      { cause },
    );
  });
  return new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS, ...options });
}

/** Opens a file for one piece of work. */
export async function withConnection<Value>(
  file: string,
  options: DatabaseSyncOptions,
  use: (connection: Connection) => Value | Promise<Value>,
): Promise<Value> {
  const connection = await openConnection(file, options);
  try {
    // On a read-only root there is nowhere for a temporary file.
    connection.exec('pragma temp_store = MEMORY');
    return await use(connection);
  } finally {
    connection.close();
  }
}
