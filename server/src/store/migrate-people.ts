import type { Database } from './schema';

const TABLES_AT_ONCE = 200;

/** The parts of a table, as version 1 of the store has them, that version 2 changes. */
interface TableV1 {
  readonly settings: object;
  readonly hostId: string;
  readonly awayHostId: string | null;
  readonly people: readonly PersonV1[];
}

interface PersonV1 {
  readonly id: string;
  readonly bot: string | null;
  readonly tokenHashes: readonly string[];
  readonly seated: boolean;
  readonly played: boolean;
}

/** Version 2: each token is a device, each person has a trust, and the host owns the table. */
export async function giveTablesOwners(database: Database): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const query = database.selectFrom('tables').select(['code', 'state']).orderBy('code').limit(TABLES_AT_ONCE);
    const rows: { code: string; state: string }[] = await query.where('code', '>', after).execute();
    for (const { code, state } of rows) {
      const upgraded = JSON.stringify(upgradeTable(JSON.parse(state) as TableV1));
      await database.updateTable('tables').set({ state: upgraded }).where('code', '=', code).execute();
    }
    after = rows.at(-1)?.code;
  }
}

function upgradeTable(table: TableV1): object {
  // Someone who was only covering for an absent host does not get the table.
  const ownerId = table.awayHostId ?? table.hostId;
  return {
    ...table,
    settings: { ...table.settings, interruptScale: 1, title: '', shuffleSeats: false, minMatches: 3 },
    people: table.people.map((person) => upgradePerson(person, person.id === ownerId)),
    seasons: [],
  };
}

function upgradePerson({ tokenHashes, ...person }: PersonV1, owner: boolean): object {
  const devices = tokenHashes.map((tokenHash, index) => ({
    id: `${person.id}-${index}`,
    tokenHash,
    name: '',
    seenAt: 0,
  }));
  if (person.bot) return { ...person, devices, trust: 'newcomer' };
  const trust = owner || person.played ? 'regular' : person.seated ? 'guest' : 'newcomer';
  return { ...person, devices, trust, owner, retired: devices.length === 0 };
}
