import { displayName } from '@three-skulls/shared/protocol/table';
import { ownersOf } from '@three-skulls/shared/table/owning';
import { isMatchRunning } from '@three-skulls/shared/table/table';
import { fromJson, type Database, type Schema } from './schema';

const TABLES_AT_ONCE = 1000;

/** A table as whoever runs the server is shown it. */
export interface ListedTable {
  readonly code: string;
  readonly title: string;
  readonly game: string;
  readonly people: readonly string[];
  readonly owners: readonly string[];
  readonly playing: boolean;
  /** When it was last woken, or changed by anything but a move. ISO 8601. */
  readonly lastUsed: string;
}

/** The last used first. */
export async function listTables(database: Database): Promise<ListedTable[]> {
  const query = database.selectFrom('tables').select(['code', 'state', 'touched_at']).orderBy('code');
  const tables: ListedTable[] = [];
  for (;;) {
    const after = tables.at(-1)?.code ?? '';
    const rows = await query.where('code', '>', after).limit(TABLES_AT_ONCE).execute();
    if (rows.length === 0) return tables.sort((one, other) => other.lastUsed.localeCompare(one.lastUsed));
    tables.push(...rows.map(listed));
  }
}

function listed({ code, state, touched_at }: Pick<Schema['tables'], 'code' | 'state' | 'touched_at'>): ListedTable {
  const table = { ...fromJson(state), options: null };
  return {
    code,
    title: table.settings.title,
    game: table.game,
    people: table.people.filter(({ bot, merged, retired }) => !bot && !merged && !retired).map(displayName),
    owners: ownersOf(table).map(displayName),
    playing: isMatchRunning(table),
    lastUsed: new Date(touched_at).toISOString(),
  };
}
