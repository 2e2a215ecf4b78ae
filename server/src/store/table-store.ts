import type { StoredTable } from '@three-skulls/shared/table/stored';
import type { Backend } from './backend';
import { keepOptions, statementsFor } from './changes';
import { couldBeKey, readChat, readMatch, readTable } from './reads';
import { toJson, type Database } from './schema';
import { ClaimLost, type Claim, type LoadedTable, type TableStore } from './store';

export function tableStore(backend: Backend): TableStore {
  const { database } = backend;
  return {
    createTable: (table) => createTable(database, table),
    readTable: async (code) => (await readTable(database, code))?.table ?? null,
    readMatch: (id) => readMatch(database, id),
    claimTable: (code) => claimTable(database, code),
    reloadTable: (claim) => reloadTable(backend, claim),
    write: async (claim, change) => backend.commit(statementsFor(backend, claim, change), claim.code),
  };
}

function createTable(database: Database, { options, ...state }: StoredTable): Promise<boolean> {
  const { hash, statement } = keepOptions(database, options);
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
  return { claim, table, match, chat: await readChat(database, claim.code) };
}
