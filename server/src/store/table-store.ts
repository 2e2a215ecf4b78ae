import type { ChatLine } from '@three-skulls/shared/protocol/table';
import { isSlow } from '@three-skulls/shared/table/slow';
import type { MatchEnd, StoredDecision, StoredMatch, StoredTable } from '@three-skulls/shared/table/stored';
import type { Backend } from './backend';
import { insertOptions, statementsFor } from './changes';
import { isOwnerLink, spendOwnerLink } from './owner-links';
import { keepHeartbeat, MAX_SILENCE_MS, readSchedule } from './schedules';
import { fromJson, toJson, type Database, type Schema } from './schema';
import { ClaimLost, type Claim, type LoadedTable, type TableStore } from './store';

export function tableStore(backend: Backend): TableStore {
  const { database } = backend;
  // A table can be loaded before the scheduler has noticed that the store was out.
  const makeUpForOutage = () => keepHeartbeat(database, MAX_SILENCE_MS, MAX_SILENCE_MS);
  return {
    createTable: (table) => createTable(database, table),
    readTable: async (code) => (await readTable(database, code))?.table ?? null,
    readMatch: (id) => readMatch(database, id),
    readSchedule: (code) => readSchedule(database, code),
    readDelay: (code) => makeUpForOutage().then(async () => (await readSchedule(database, code))?.delayMs ?? 0),
    isOwnerLink: (code, tokenHash) => isOwnerLink(database, code, tokenHash),
    spendOwnerLink: (code, tokenHash) => spendOwnerLink(database, code, tokenHash),
    claimTable: (code) => makeUpForOutage().then(() => claimTable(database, code)),
    reloadTable: (claim) => makeUpForOutage().then(() => reloadTable(backend, claim)),
    write: async (claim, change) => backend.commit(statementsFor(backend, claim, change), claim.code),
  };
}

function createTable(database: Database, { options, ...state }: StoredTable): Promise<boolean> {
  const { hash, statement } = insertOptions(database, options);
  const now = Date.now();
  return database.transaction().execute(async (transaction) => {
    await transaction.executeQuery(statement);
    const created = await transaction
      .insertInto('tables')
      // Epochs count from the time of creation, so no claim on a deleted table fits a later one with its code.
      .values({ code: state.code, epoch: now, touched_at: now, options_hash: hash, state: toJson(state) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst();
    return created !== undefined;
  });
}

async function claimTable(database: Database, code: string): Promise<LoadedTable | null> {
  if (!couldBeKey(code)) return null;
  return database.transaction().execute(async (transaction) => {
    const claim = await transaction
      .updateTable('tables')
      .set((column) => ({ epoch: column('epoch', '+', 1), touched_at: Date.now() }))
      .where('code', '=', code)
      .returning(['code', 'epoch'])
      .executeTakeFirst();
    return claim ? loadTable(transaction, claim) : null;
  });
}

function reloadTable({ database, dialect }: Backend, claim: Claim): Promise<LoadedTable> {
  return database.transaction().execute(async (transaction) => {
    // The write whose reply was lost may still be committing. Taking its row waits for it.
    if (dialect === 'postgres') {
      await transaction.selectFrom('tables').select('code').where('code', '=', claim.code).forUpdate().execute();
    }
    return loadTable(transaction, claim);
  });
}

async function loadTable(database: Database, claim: Claim): Promise<LoadedTable> {
  const found = await readTable(database, claim.code);
  if (found?.epoch !== claim.epoch) throw new ClaimLost();
  const { table } = found;
  const match = table.match && (await readMatch(database, table.match.id));
  const schedule = isSlow(table) ? await readSchedule(database, claim.code) : null;
  return { claim, table, match, schedule, chat: await readChat(database, claim.code) };
}

/** PostgreSQL fails on a NUL, even in a search. No key holds one. */
function couldBeKey(text: string): boolean {
  return !text.includes('\0');
}

async function readTable(database: Database, code: string): Promise<{ table: StoredTable; epoch: number } | null> {
  if (!couldBeKey(code)) return null;
  const row = await database
    .selectFrom('tables')
    .innerJoin('option_sets', 'hash', 'options_hash')
    .select(['epoch', 'state', 'options'])
    .where('code', '=', code)
    .executeTakeFirst();
  return row ? { table: { ...fromJson(row.state), options: fromJson(row.options) }, epoch: row.epoch } : null;
}

async function readMatch(database: Database, id: string): Promise<StoredMatch | null> {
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

async function readChat(database: Database, code: string): Promise<ChatLine[]> {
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
