import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { messageOf, SetupError } from '../setup-error';
import { requireStore } from './backup';
import { lockFolder, requireUnused } from './folder-lock';
import { lockMigrations, migrateWithin } from './migrate';
import { MIGRATIONS } from './migrations';
import { openPostgres } from './postgres';
import { STORE_TABLES, type Database } from './schema';
import { checkWhole, firstColumnOf, inspect, tableNamesOf } from './sqlite-checks';
import type { Connection } from './sqlite-driver';

const TIMEOUT_MS = 10 * 60 * 1000;
const BATCH = { rows: 5000, characters: 4_000_000 };

type Row = Record<string, unknown>;

export interface CopyProgress {
  /** Each row is handled twice: when it is written, and when it is read back. */
  readonly onStart: (rows: number) => (handled: number) => void;
  readonly onChecked: (table: string, rows: number) => void;
}

/**
 * Copies every table that the SQLite store has, whatever its name, into an empty PostgreSQL database, and reads each
 * back. SQLite is only read, and PostgreSQL gets one transaction.
 */
export async function copyStore(dataFolder: string, url: string, progress: CopyProgress): Promise<void> {
  const file = requireStore(dataFolder);
  const unlock = await lockFolder(dataFolder, 'Stop it first, or the moves made after the copy would be lost.');
  try {
    await requireUnused(dataFolder);
    await inspect(file, async (source) => {
      const version = checkWhole(source);
      const { database, close } = await openPostgres(url, { queryTimeoutMs: TIMEOUT_MS });
      await database
        .transaction()
        .execute((target) => copyWithin(target, source, version, progress))
        .catch(explainFailure)
        .finally(close);
    });
  } finally {
    unlock();
  }
}

function explainFailure(cause: unknown): never {
  if (cause instanceof SetupError) throw cause;
  throw new SetupError(`The store was not copied: ${messageOf(cause)}. Both are as they were.`, { cause });
}

/** An older store is copied as it is, and then migrated in PostgreSQL. */
async function copyWithin(target: Database, source: Connection, version: number, progress: CopyProgress) {
  await sql`set local idle_in_transaction_session_timeout = ${sql.lit(TIMEOUT_MS)}`.execute(target);
  await lockMigrations(target);
  await makeEmpty(target);
  await migrateWithin(target, 'postgres', MIGRATIONS.slice(0, version));

  const tables = tableNamesOf(source);
  const counts = tables.map((table) => Number(firstColumnOf(source, `select count(*) from "${table}"`)[0]));
  const show = progress.onStart(counts.reduce((sum, count) => sum + count, 0));
  let handled = 0;
  const advance = (rows: number): void => show((handled += rows));
  for (const table of tables) {
    const written = await writeTable(target, source, table, advance);
    const found = await readTable(target, table, advance);
    if (found.sum !== written.sum) throw new Error(`"${table}" did not read back as it was written`);
    progress.onChecked(table, found.rows);
  }
  await migrateWithin(target, 'postgres', MIGRATIONS);
}

/** A store at which no table was ever opened counts as empty: a server may have been started on it to try it. */
async function makeEmpty(target: Database): Promise<void> {
  const query = sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const names = (await query.execute(target)).rows.map(({ name }) => name);
  if (names.length === 0) return;
  const everything = sql.join(names.map((name) => sql.table(name)));
  const isStore = names.includes('store_version') && names.every((name) => Object.hasOwn(STORE_TABLES, name));
  if (isStore) await sql`lock table ${everything}`.execute(target);
  if (!isStore || (await target.selectFrom('tables').select('code').limit(1).executeTakeFirst())) {
    throw new SetupError('That PostgreSQL database is not empty. Nothing was changed. Create a new one for the copy.');
  }
  await sql`drop table ${everything}`.execute(target);
}

async function writeTable(target: Database, source: Connection, table: string, advance: (rows: number) => void) {
  const name = sql.table(table);
  const tally = new Tally();
  // A migration may have put a first row there.
  await sql`delete from ${name}`.execute(target);
  for (const batch of batchesOf(source.prepare(`select * from "${table}"`).iterate(), tally)) {
    const rows = `[${batch.join(',')}]`;
    await sql`insert into ${name} select * from json_populate_recordset(null::${name}, ${rows})`.execute(target);
    advance(batch.length);
  }
  return tally;
}

/** Each row as JSON. */
function* batchesOf(rows: Iterable<Row>, tally: Tally): Generator<string[]> {
  let batch: string[] = [];
  let characters = 0;
  for (const row of rows) {
    const text = tally.add(row);
    characters += text.length;
    if (batch.push(text) < BATCH.rows && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function readTable(target: Database, table: string, advance: (rows: number) => void): Promise<Tally> {
  const tally = new Tally();
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(target);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH.rows)} from copied`.execute(target);
    if (rows.length === 0) break;
    for (const row of rows) tally.add(row);
    advance(rows.length);
  }
  await sql`close copied`.execute(target);
  return tally;
}

/** Adds up the hashes of rows, so that the two databases need not give them in the same order. */
class Tally {
  rows = 0;
  sum = 0n;

  /** Gives the row as JSON. */
  add(row: Row): string {
    const text = JSON.stringify(row);
    this.rows++;
    this.sum += createHash('sha256').update(text).digest().readBigUInt64BE();
    return text;
  }
}
