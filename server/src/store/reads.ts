import type { ChatLine } from '@three-skulls/shared/protocol/table';
import type { MatchEnd, StoredDecision, StoredMatch, StoredTable } from '@three-skulls/shared/table/stored';
import { fromJson, type Database, type Schema } from './schema';

/** PostgreSQL fails on a NUL, even in a search. No key holds one. */
export function couldBeKey(text: string): boolean {
  return !text.includes('\0');
}

export async function readTable(
  database: Database,
  code: string,
): Promise<{ table: StoredTable; epoch: number } | null> {
  if (!couldBeKey(code)) return null;
  const row = await database
    .selectFrom('tables')
    .innerJoin('option_sets', 'hash', 'options_hash')
    .select(['epoch', 'state', 'options'])
    .where('code', '=', code)
    .executeTakeFirst();
  return row ? { table: { ...fromJson(row.state), options: fromJson(row.options) }, epoch: row.epoch } : null;
}

export async function readMatch(database: Database, id: string): Promise<StoredMatch | null> {
  if (!couldBeKey(id)) return null;
  const row = await database
    .selectFrom('matches')
    .innerJoin('option_sets', 'hash', 'options_hash')
    .selectAll('matches')
    .select('options')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return null;
  return {
    id,
    game: row.game,
    rulesVersion: row.rules_version,
    options: fromJson(row.options),
    seed: row.seed,
    players: fromJson(row.players),
    startedAt: row.started_at,
    // Read second, so that a match seen to have ended has all of its decisions.
    decisions: await readDecisions(database, id),
    end: endOf(row),
  };
}

export async function readChat(database: Database, code: string): Promise<ChatLine[]> {
  const query = database.selectFrom('chat_lines').select('line').where('table_code', '=', code).orderBy('id');
  return (await query.execute()).map(({ line }) => fromJson(line));
}

async function readDecisions(database: Database, matchId: string): Promise<StoredDecision[]> {
  const rows = await database
    .selectFrom('decisions')
    .select(['seat', 'action', 'decider', 'opened_at', 'clock_ms'])
    .where('match_id', '=', matchId)
    .orderBy('step')
    .execute();
  return rows.map((row) => ({
    seat: row.seat,
    action: fromJson(row.action),
    by: row.decider,
    openedAt: row.opened_at,
    clockMs: row.clock_ms,
  }));
}

function endOf({ status, ended_at, final_players, result }: Schema['matches']): MatchEnd | null {
  if (status === null || ended_at === null || final_players === null || result === null) return null;
  return { status, result: fromJson(result), players: fromJson(final_players), endedAt: ended_at };
}
