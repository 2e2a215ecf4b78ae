import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Result } from '@three-skulls/shared/engine/game';
import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { HistoryEntry } from '@three-skulls/shared/protocol/records';
import type { StoredPlayer } from '@three-skulls/shared/table/stored';
import { sql } from 'kysely';
import { fromJson, type Database, type Json } from './schema';

/** SQLite holds up the process while it reads, so a whole history is taken this many matches at a time. */
const BATCH_SIZE = 250;

/** Someone who played with real cards has an id only if the table knew their name when the result was saved. */
export type PastPlayer = RecordedPlayer & Partial<Pick<StoredPlayer, 'personId' | 'standIn'>>;

/** A place in a history. The id orders matches that ended in the same millisecond. */
export interface Cursor {
  readonly endedAt: number;
  readonly id: string;
}

/** A match that has ended, on the server or on a score pad. */
export interface PastMatch extends Cursor {
  readonly game: string;
  readonly status: HistoryEntry['status'];
  readonly players: readonly PastPlayer[];
  readonly result: Result | null;
}

export interface HistoryQuery {
  readonly code: string;
  readonly game?: string | undefined;
  readonly before?: Cursor | undefined;
}

interface Row {
  readonly id: string;
  readonly game: string;
  readonly status: PastMatch['status'];
  readonly ended_at: number;
  readonly final_players: Json<readonly PastPlayer[]>;
  readonly result: Json<Result | null>;
}

/** Newest first. A page starts from a cursor and not an offset, so the last one costs no more than the first. */
export async function readHistory(database: Database, query: HistoryQuery, limit: number): Promise<PastMatch[]> {
  const { code, game, before = { endedAt: Number.MAX_SAFE_INTEGER, id: '' } } = query;
  // Both databases merge the two indexes and sort nothing, provided that the conditions lie outside the union and,
  // for SQLite, that the constant is cast.
  const { rows } = await sql<Row>`
    select id, game, status, ended_at, final_players, result from (
      select table_code, id, game, status, ended_at, final_players, result from matches
      union all
      select table_code, id, game, cast('score-pad' as text), ended_at, final_players, result from pad_results
    ) as history
    where table_code = ${code} and (ended_at, id) < (${before.endedAt}, ${before.id})
    ${game === undefined ? sql`` : sql`and game = ${game}`}
    order by ended_at desc, id desc limit ${limit}`.execute(database);

  return rows.map((row) => ({
    id: row.id,
    game: row.game,
    status: row.status,
    endedAt: row.ended_at,
    players: fromJson(row.final_players),
    result: fromJson(row.result),
  }));
}

/** An ended match's players, and the code of its table; `null` for any other id. */
export async function readPlayers(
  database: Database,
  matchId: string,
): Promise<{ code: string; players: readonly PastPlayer[] } | null> {
  const query = database.selectFrom('matches').select(['table_code', 'final_players']).where('id', '=', matchId);
  const row = await query.executeTakeFirst();
  return row?.final_players ? { code: row.table_code, players: fromJson(row.final_players) } : null;
}

let lastTurn = Promise.resolve();

/** Lets one reader go on in each turn of the event loop, so that many readers delay a move no more than one does. */
function yieldToEventLoop(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
}

/** The whole history a page at a time, letting the tables have their turn in between. */
export async function* readWholeHistory(database: Database, query: HistoryQuery): AsyncGenerator<PastMatch[]> {
  let page = await readHistory(database, query, BATCH_SIZE);
  yield page;
  while (page.length === BATCH_SIZE) {
    await yieldToEventLoop();
    page = await readHistory(database, { ...query, before: page.at(-1) }, BATCH_SIZE);
    yield page;
  }
}
