import { createHash } from 'node:crypto';
import type { ChatLine } from '@three-skulls/shared/protocol/table';
import { MAX_CHAT_LINES } from '@three-skulls/shared/table/chat';
import type { MatchStart, StoredTable, TableChange } from '@three-skulls/shared/table/stored';
import type { CompiledQuery } from 'kysely';
import type { Backend, Dialect, Statement } from './backend';
import { pushStatements } from './outbox';
import { saveSchedule } from './schedules';
import { toJson, type Database, type Schema } from './schema';
import type { Claim } from './store';

type DecisionChange = NonNullable<TableChange['decision']>;
type EndChange = NonNullable<TableChange['end']>;

const APPEND = 'insert into decisions (match_id, step, seat, action, decider, opened_at, clock_ms)';

/**
 * Nearly every write is this one statement, so it is written out once and not built each time.
 * `for share` makes a claim in another process wait for the append, and then read it.
 */
const APPEND_DECISION: Readonly<Record<Dialect, string>> = {
  sqlite: `${APPEND} select ?, ?, ?, ?, ?, ?, ? from tables where code = ? and epoch = ?`,
  postgres: `${APPEND} select $1, $2, $3, $4, $5, $6, $7 from tables where code = $8 and epoch = $9 for share`,
};

/** The statements that make a change, for one transaction. */
export function statementsFor({ database, dialect }: Backend, claim: Claim, change: TableChange): Statement[] {
  const { table, start, decision, end, chat, schedule, push, erase } = change;
  if (erase) return [eraseTable(database, claim)];
  if (decision && !table && !start && !end && !chat && !push && schedule === undefined)
    return [appendDecision(dialect, claim, decision)];
  return [
    ...(table ? saveTable(database, claim, table) : [updateTable(database, claim, {})]),
    ...(start ? startMatch(database, claim, start) : []),
    ...(decision ? [appendDecision(dialect, claim, decision)] : []),
    ...(end ? endMatch(database, claim, end) : []),
    ...(chat ? addChatLine(database, claim, chat) : []),
    ...(push ? pushStatements(database, claim.code, push) : []),
    ...(schedule === undefined ? [] : saveSchedule(database, claim.code, schedule)),
  ];
}

export function insertOptions(database: Database, options: unknown): { hash: string; statement: CompiledQuery } {
  const text = toJson(options);
  const hash = createHash('sha256').update(text).digest('base64url');
  const insert = database.insertInto('option_sets').values({ hash, options: text });
  return { hash, statement: insert.onConflict((conflict) => conflict.doNothing()).compile() };
}

function appendDecision(dialect: Dialect, { code, epoch }: Claim, decision: DecisionChange): Statement {
  const { matchId, step, seat, action, by, openedAt, clockMs } = decision;
  return {
    sql: APPEND_DECISION[dialect],
    parameters: [matchId, step, seat, toJson(action), by, openedAt, clockMs, code, epoch],
    checksClaim: true,
  };
}

function eraseTable(database: Database, { code, epoch }: Claim): Statement {
  const query = database.deleteFrom('tables').where('code', '=', code).where('epoch', '=', epoch);
  return { ...query.compile(), checksClaim: true };
}

function updateTable(database: Database, { code, epoch }: Claim, columns: Partial<Schema['tables']>): Statement {
  const query = database.updateTable('tables').set({ ...columns, touched_at: Date.now() });
  return { ...query.where('code', '=', code).where('epoch', '=', epoch).compile(), checksClaim: true };
}

function saveTable(database: Database, claim: Claim, { options, ...state }: StoredTable): Statement[] {
  const { hash, statement } = insertOptions(database, options);
  return [statement, updateTable(database, claim, { state: toJson(state), options_hash: hash })];
}

function startMatch(database: Database, { code }: Claim, start: MatchStart): Statement[] {
  const { hash, statement } = insertOptions(database, start.options);
  const insert = database.insertInto('matches').values({
    id: start.id,
    table_code: code,
    game: start.game,
    rules_version: start.rulesVersion,
    options_hash: hash,
    seed: start.seed,
    players: toJson(start.players),
    started_at: start.startedAt,
  });
  return [statement, insert.compile()];
}

function endMatch(database: Database, { code }: Claim, end: EndChange): Statement[] {
  const update = database
    .updateTable('matches')
    .set({ status: end.status, ended_at: end.endedAt, final_players: toJson(end.players), result: toJson(end.result) })
    .where('id', '=', end.matchId)
    .where('table_code', '=', code);
  return [update.compile()];
}

function addChatLine(database: Database, { code }: Claim, line: ChatLine): Statement[] {
  const newestToDelete = database
    .selectFrom('chat_lines')
    .select('id')
    .where('table_code', '=', code)
    .orderBy('id', 'desc')
    .limit(1)
    .offset(MAX_CHAT_LINES);
  return [
    database
      .insertInto('chat_lines')
      .values({ table_code: code, id: line.id, line: toJson(line) })
      .compile(),
    database.deleteFrom('chat_lines').where('table_code', '=', code).where('id', '<=', newestToDelete).compile(),
  ];
}
