import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ExpressionBuilder } from 'kysely';
import type { Logger } from 'pino';
import { forgetOldDeletions } from './deletions';
import type { Database, Schema } from './schema';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** Deleting is done a little at a time, since SQLite holds up the process while it works. */
const BATCH_SIZE = 10;

export interface Retention {
  /** Days for which a table that nobody visits is kept; 0 for ever. */
  readonly tableDays: number;
  /** The same, for a table at which no match was ever started. */
  readonly unplayedTableDays: number;
}

/** Deletes abandoned tables with their records, and options that nothing uses. Returns how many tables went. */
export async function sweep(database: Database, retention: Retention, now = Date.now()): Promise<number> {
  let total = 0;
  for (;;) {
    const deleted = await deleteSomeTables(database, retention, now);
    total += deleted;
    if (deleted < BATCH_SIZE) break;
    await nextTurn();
  }
  await deleteUnusedOptions(database);
  await forgetOldDeletions(database, now);
  return total;
}

async function deleteSomeTables(database: Database, retention: Retention, now: number): Promise<number> {
  const cutoff = (days: number) => (days === 0 ? 0 : now - days * DAY_MS);
  const isAbandoned = (where: ExpressionBuilder<Schema, 'tables'>) =>
    where.or([
      where('touched_at', '<', cutoff(retention.tableDays)),
      where.and([
        where('touched_at', '<', cutoff(retention.unplayedTableDays)),
        where.not(where.exists(where.selectFrom('matches').select('id').whereRef('table_code', '=', 'code'))),
        where.not(where.exists(where.selectFrom('pad_results').select('id').whereRef('table_code', '=', 'code'))),
      ]),
    ]);
  const some = database.selectFrom('tables').select('code').where(isAbandoned).limit(BATCH_SIZE);
  // Asked again of each row as it is deleted, in case someone has just woken the table.
  const query = database.deleteFrom('tables').where('code', 'in', some).where(isAbandoned);
  return Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
}

async function deleteUnusedOptions(database: Database): Promise<void> {
  await database
    .deleteFrom('option_sets')
    .where((where) =>
      where.and([
        where.not(where.exists(where.selectFrom('tables').select('code').whereRef('options_hash', '=', 'hash'))),
        where.not(where.exists(where.selectFrom('matches').select('id').whereRef('options_hash', '=', 'hash'))),
      ]),
    )
    .execute();
}

/** Deletes abandoned tables now and every hour, until the function that it returns is called. */
export function startSweeping(database: Database, retention: Retention, log: Logger): () => void {
  const sweepNow = () =>
    sweep(database, retention).then(
      (tables) => tables > 0 && log.info({ tables }, 'Deleted abandoned tables'),
      (error: unknown) => log.warn({ err: error }, 'Abandoned tables could not be deleted'),
    );
  void sweepNow();
  const timer = setInterval(() => void sweepNow(), HOUR_MS);
  return () => clearInterval(timer);
}
