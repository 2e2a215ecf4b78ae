import type { SavedSchedule, Schedule } from '@three-skulls/shared/table/stored';
import type { CompiledQuery, ExpressionBuilder } from 'kysely';
import { fromJson, toJson, type Database, type Schema } from './schema';

/** While any deadline is running, some process notes this often that it is alive. */
export const HEARTBEAT_MS = 5000;
/** A longer silence is an outage. */
export const MAX_SILENCE_MS = 3 * HEARTBEAT_MS;

export async function readSchedule(database: Database, code: string): Promise<SavedSchedule | null> {
  const query = database.selectFrom('schedules').select(['schedule', 'delay_ms']).where('table_code', '=', code);
  const row = await query.executeTakeFirst();
  return row ? { ...fromJson(row.schedule), delayMs: row.delay_ms } : null;
}

export function saveSchedule(database: Database, code: string, schedule: Schedule | null): CompiledQuery[] {
  if (!schedule) return [database.deleteFrom('schedules').where('table_code', '=', code).compile()];
  const row = { due_at: schedule.dueAt, delay_ms: 0, schedule: toJson(schedule) };
  const save = database
    .insertInto('schedules')
    .values({ table_code: code, ...row })
    .onConflict((conflict) => conflict.column('table_code').doUpdateSet(row));
  // Nobody keeps the heartbeat while no deadline runs, and that silence was no outage.
  const startHeartbeat = database.updateTable('heartbeat').set({ alive_at: Date.now() });
  return [startHeartbeat.where((where) => where.not(anyDeadline(where))).compile(), save.compile()];
}

/** The tables that fall due first, up to `until`. */
export function dueTables(
  database: Database,
  until: number,
  limit: number,
): Promise<{ table_code: string; due_at: number | null }[]> {
  const query = database.selectFrom('schedules').select(['table_code', 'due_at']).where('due_at', '<=', until);
  return query.orderBy('due_at').limit(limit).execute();
}

/** For a table that could not be woken. Its people's clocks are not changed. */
export async function retryLater(database: Database, code: string, at: number): Promise<void> {
  await database
    .updateTable('schedules')
    .set({ due_at: at })
    .where('table_code', '=', code)
    .where('due_at', '<', at)
    .execute();
}

/**
 * Notes that a server is running, if the last note is older than `minAgeMs`. A silence of more than `maxSilenceMs` was
 * an outage, in which nobody could move, so every deadline is put back by its length.
 */
export async function keepHeartbeat(database: Database, minAgeMs: number, maxSilenceMs: number): Promise<void> {
  const last = await database.selectFrom('heartbeat').select('alive_at').where(anyDeadline).executeTakeFirst();
  const now = Date.now();
  if (!last || now - last.alive_at <= minAgeMs) return;
  const silenceMs = now - last.alive_at;
  await database.transaction().execute(async (transaction) => {
    const note = transaction.updateTable('heartbeat').set({ alive_at: now }).where('alive_at', '=', last.alive_at);
    // Of several processes that find the same outage, one makes up for it.
    const { numUpdatedRows } = await note.executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n || silenceMs <= maxSilenceMs) return;
    await transaction
      .updateTable('schedules')
      .set((column) => ({ due_at: column('due_at', '+', silenceMs), delay_ms: column('delay_ms', '+', silenceMs) }))
      .where('due_at', 'is not', null)
      .execute();
  });
}

function anyDeadline(where: ExpressionBuilder<Schema, 'heartbeat'>) {
  return where.exists(where.selectFrom('schedules').select('due_at').where('due_at', '>=', 0));
}
