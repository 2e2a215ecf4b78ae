import type { Database } from './schema';

// A command deletes a table in the store itself, so that it needs no server. It leaves a note for any that has the table.

const LOOK_INTERVAL_MS = 1000;
/** A server that has been cut off for longer finds out at the table's next write. */
const NOTE_LIFE_MS = 60 * 60 * 1000;

/** Deletes a table with all its records. No write of a server that has it in memory can land afterwards. */
export async function deleteTable(database: Database, code: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('tables').where('code', '=', code).execute();
    await transaction.insertInto('deleted_tables').values({ code, deleted_at: Date.now() }).execute();
  });
}

export async function forgetOldDeletions(database: Database, now: number): Promise<void> {
  await database
    .deleteFrom('deleted_tables')
    .where('deleted_at', '<', now - NOTE_LIFE_MS)
    .execute();
}

/** Calls `close` with the code of each table that was deleted lately, again and again, until it is stopped. */
export function watchDeletions(database: Database, close: (code: string) => void): () => void {
  const query = database
    .selectFrom('deleted_tables')
    .leftJoin('tables', 'tables.code', 'deleted_tables.code')
    .select('deleted_tables.code')
    // A new table may have been given the same code.
    .where('tables.code', 'is', null)
    .compile();
  let looking = false;

  async function look(): Promise<void> {
    looking = true;
    // The health check reports a store that is down.
    const { rows } = await database.executeQuery(query).catch(() => ({ rows: [] }));
    looking = false;
    for (const { code } of rows) close(code);
  }

  const timer = setInterval(() => void (looking || look()), LOOK_INTERVAL_MS);
  return () => clearInterval(timer);
}
