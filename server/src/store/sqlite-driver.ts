import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { SetupError } from '../setup-error';

/** How long to wait for another process, such as a backup, to let go of the file. */
const BUSY_TIMEOUT_MS = 5000;

export type Connection = DatabaseSyncInstance;

/** The driver is loaded only here, so that all which needs no SQLite works without it. */
export async function openConnection(file: string): Promise<Connection> {
  const { DatabaseSync } = await import('@photostructure/sqlite').catch((cause: unknown) => {
    throw new SetupError(
      `The SQLite driver is missing, or has no binary for ${process.platform} on ${process.arch}: delete node_modules and run "npm install", or set DATABASE_URL to use PostgreSQL.`,
      { cause },
    );
  });
  return new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
}
