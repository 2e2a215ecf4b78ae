import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '@three-skulls/server/store/migrate';
import { MIGRATIONS, type Migration } from '@three-skulls/server/store/migrations';
import { openStore, type Store, type StorePlace } from '@three-skulls/server/store/open-store';
import { openPostgres } from '@three-skulls/server/store/postgres';
import { openSqlite, sqliteFile } from '@three-skulls/server/store/sqlite';
import { ClaimLost } from '@three-skulls/server/store/store';
import { sweep } from '@three-skulls/server/store/sweep';
import {
  PLAYERS,
  sampleDecision,
  sampleStart,
  sampleTable,
  tableInPlay,
} from '@three-skulls/server/store/testing/samples';
import { sql } from 'kysely';
import { startPgBouncer } from '../support/pgbouncer';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';

const DAY_MS = 24 * 60 * 60 * 1000;
const folder = mkdtempSync(join(tmpdir(), 'three-skulls-store-'));
let place: StorePlace;
let store: Store;

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const rowsOf = (table: 'option_sets' | 'matches' | 'decisions' | 'chat_lines') =>
  store.database.selectFrom(table).selectAll().execute();
const chatLine = (id: number, text = 'Ahoy') => ({ id, personId: 'ann', name: 'Ann', text });

function storeTests(newPlace: () => Promise<StorePlace>) {
  beforeEach(async () => {
    place = await newPlace();
    store = await openStore(place);
  });
  afterEach(() => store.close());

  test('a code can be taken only once', async () => {
    const taken = await Promise.all(['ann', 'bo'].map((hostId) => store.createTable(sampleTable('AAA', { hostId }))));

    expect(taken.toSorted()).toEqual([false, true]);
    expect(await store.readTable('AAA')).toEqual(sampleTable('AAA', { hostId: taken[0] ? 'ann' : 'bo' }));
  });

  test.each(['NOPE', "' or 1=1 --", 'a\0b'])('nothing is found under %j', async (key) => {
    await tableInPlay(store, 'AAA');

    expect([await store.readTable(key), await store.claimTable(key), await store.readMatch(key)]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('a table, its match and its chat are all there after a restart', async () => {
    const { claim, table, matchId, decide, decision } = await tableInPlay(store, 'AAA');
    const result = { winners: [0], places: [1], scores: [-20] };
    const end = { status: 'finished', result, players: PLAYERS, endedAt: Date.UTC(2027, 0, 1) } as const;
    await decide(0);
    await store.write(claim, { decision: decision(1), end: { ...end, matchId }, chat: chatLine(1) });
    await store.close();
    store = await openStore(place);

    expect(await store.claimTable('AAA')).toEqual({
      claim: { code: 'AAA', epoch: claim.epoch + 1 },
      table,
      schedule: null,
      match: { ...sampleStart(matchId), decisions: [sampleDecision(0), sampleDecision(1)], end },
      chat: [chatLine(1)],
    });
  });

  test('text comes back exactly as it was typed', async () => {
    const { claim } = await tableInPlay(store, 'AAA');
    const line = chatLine(1, "Zoë 李雷 🏴‍☠️ '); drop table tables; -- \0 \ud800 $1 ?");
    await store.write(claim, { chat: line });

    expect((await store.reloadTable(claim)).chat).toEqual([line]);
  });

  test('only the last 100 lines of chat are kept', async () => {
    const { claim } = await tableInPlay(store, 'AAA');
    for (let id = 1; id <= 103; id++) await store.write(claim, { chat: chatLine(id) });

    expect((await store.reloadTable(claim)).chat).toEqual(Array.from({ length: 100 }, (_, at) => chatLine(at + 4)));
  });

  test('once a table is claimed again, no write of the old claim lands', async () => {
    const { claim, table, matchId, decision } = await tableInPlay(store, 'AAA');
    const successor = (await store.claimTable('AAA'))!;
    const changes = [
      { decision: decision(0) },
      { table: { ...table, hostId: 'bo' } },
      { start: sampleStart('another') },
      { end: { matchId, status: 'abandoned', result: null, players: PLAYERS, endedAt: 1 } },
      { chat: chatLine(1) },
      { erase: true },
    ] as const;

    for (const change of changes) await expect(store.write(claim, change)).rejects.toThrow(ClaimLost);
    await expect(store.reloadTable(claim)).rejects.toThrow(ClaimLost);
    expect(await store.reloadTable(successor.claim)).toEqual(successor);
    expect(await store.readMatch('another')).toBeNull();
  });

  test('a decision that races a new claim is either refused or seen by the claimant', async () => {
    const rival = await openStore(place);
    for (let race = 0; race < 30; race++) {
      const { claim, decide, stored } = await tableInPlay(store, `RACE${race}`);
      const [write, claimed] = await Promise.allSettled([decide(0), rival.claimTable(claim.code)]);
      const expected = write.status === 'fulfilled' ? [sampleDecision(0)] : [];

      expect(claimed).toMatchObject({ value: { match: { decisions: expected } } });
      expect(await stored()).toEqual(expected);
    }
    await rival.close();
  });

  test('a change lands whole or not at all', async () => {
    const { claim, table, decide, decision } = await tableInPlay(store, 'AAA');
    await decide(0);
    const before = await store.reloadTable(claim);

    await expect(
      store.write(claim, { table: { ...table, hostId: 'bo' }, decision: decision(0) }),
    ).rejects.toBeDefined();
    expect(await store.reloadTable(claim)).toEqual(before);
  });

  test("one table's failure does not fail the writes that were waiting with it", async () => {
    const tables = await Promise.all(['AAA', 'BBB', 'CCC', 'DDD'].map((code) => tableInPlay(store, code)));
    await store.claimTable('BBB');
    await tables[2].decide(0);
    const outcomes = await Promise.allSettled(tables.map(({ decide }) => decide(0)));

    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(await Promise.all(tables.map(async ({ stored }) => (await stored()).length))).toEqual([1, 0, 1, 1]);
  });

  test('a pack that many matches use is kept once, with its keys in order', async () => {
    const options = { pack: 'skull'.repeat(6000), b: 1, a: 2 };
    for (const code of ['AAA', 'BBB', 'CCC']) await tableInPlay(store, code, options);

    expect((await rowsOf('option_sets')).filter((row) => JSON.stringify(row).includes('skullskull'))).toHaveLength(1);
    expect(JSON.stringify((await store.readMatch('ccc'))!.options)).toBe(JSON.stringify(options));
  });

  test('erasing a table takes its records and leaves its neighbour', async () => {
    const [doomed, neighbour] = [await tableInPlay(store, 'AAA'), await tableInPlay(store, 'BBB')];
    await Promise.all([doomed.decide(0), neighbour.decide(0)]);
    await store.write(doomed.claim, { chat: chatLine(1) });
    await store.write(doomed.claim, { erase: true });

    expect(await store.readTable('AAA')).toBeNull();
    expect(await rowsOf('matches')).toMatchObject([{ id: 'bbb' }]);
    expect(await rowsOf('decisions')).toMatchObject([{ match_id: 'bbb' }]);
    expect(await rowsOf('chat_lines')).toEqual([]);
    await expect(doomed.decide(1)).rejects.toThrow(ClaimLost);
  });

  test('abandoned tables are swept away, those never played at sooner', async () => {
    await tableInPlay(store, 'PLAYED');
    for (let index = 0; index < 12; index++) await store.createTable(sampleTable(`IDLE${index}`, { options: index }));
    const after = (days: number, tableDays = 365) =>
      sweep(store.database, { tableDays, unplayedTableDays: 30 }, Date.now() + days * DAY_MS);

    expect(await after(29)).toBe(0);
    expect(await after(31)).toBe(12);
    expect(await rowsOf('option_sets')).toHaveLength(1);
    expect(await after(9999, 0)).toBe(0);
    expect(await after(366)).toBe(1);
    expect(await rowsOf('option_sets')).toEqual([]);
  });

  describe('migrations', () => {
    const addNotes: Migration = ({ schema }) => schema.alterTable('tables').addColumn('notes', 'text').execute();

    async function upgrade(...later: Migration[]) {
      const backend = place.databaseUrl
        ? await openPostgres(place.databaseUrl)
        : await openSqlite(sqliteFile(place.dataFolder));
      await migrate(backend, [...MIGRATIONS, ...later]).finally(backend.close);
    }

    test('each runs once, and then an older program refuses the store', async () => {
      await store.createTable(sampleTable('AAA'));
      await upgrade(addNotes);
      await upgrade(addNotes);

      await expect(openStore(place)).rejects.toThrow('The store is newer than this program');
      expect(await store.readTable('AAA')).toEqual(sampleTable('AAA'));
    });

    test('one that fails leaves the store as it was', async () => {
      await expect(upgrade(addNotes, () => Promise.reject(new Error('Power cut')))).rejects.toThrow('Power cut');

      await (await openStore(place)).close();
      await expect(upgrade(addNotes)).resolves.toBeUndefined();
    });
  });
}

describe('the store on SQLite', () => {
  storeTests(async () => ({ dataFolder: mkdtempSync(join(folder, 'data-')) }));

  const pragma = async (name: string) => (await sql`pragma ${sql.raw(name)}`.execute(store.database)).rows[0];

  test('a commit waits for the disk, in a file that only its owner can read', async () => {
    const FULL = 2;
    expect(await pragma('synchronous')).toEqual({ synchronous: FULL });
    expect(await pragma('journal_mode')).toEqual({ journal_mode: 'wal' });
    expect(statSync(sqliteFile(place.dataFolder)).mode & 0o077).toBe(0);
  });

  test('writes that are waiting together are one commit', async () => {
    const tables = await Promise.all(Array.from({ length: 16 }, (_, index) => tableInPlay(store, `T${index}`)));
    await pragma('wal_checkpoint(truncate)');
    await Promise.all(tables.map(({ decide }) => decide(0)));

    // Each commit adds the pages that it changed to the log, and these sixteen rows share a page.
    expect(await pragma('wal_checkpoint')).toMatchObject({ log: 1 });
  });
});

describeWith(['postgres'], 'the store on PostgreSQL', () => postgresTests({ pooled: false }));
describeWith(['postgres', 'pgbouncer'], 'the store behind PgBouncer', () => postgresTests({ pooled: true }));

function postgresTests({ pooled }: { pooled: boolean }) {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let pgBouncer: Awaited<ReturnType<typeof startPgBouncer>> | undefined;
  beforeAll(async () => {
    postgres = await startPostgres();
    if (pooled) pgBouncer = await startPgBouncer(await postgres.createDatabase());
  });
  afterAll(() => Promise.all([pgBouncer?.stop(), postgres.stop()]));

  async function newPlace() {
    const url = await postgres.createDatabase();
    return { dataFolder: folder, databaseUrl: pgBouncer?.urlFor(url) ?? url };
  }

  storeTests(newPlace);

  test('processes that start together on an empty database all come up', async () => {
    const empty = await newPlace();
    const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(empty)));

    expect(await stores[0].database.selectFrom('store_version').selectAll().execute()).toEqual([
      { version: MIGRATIONS.length },
    ]);
    await Promise.all(stores.map((each) => each.close()));
  });

  test('a process that freezes inside a transaction does not hold its table for ever', async () => {
    await tableInPlay(store, 'AAA');
    const frozen = await store.database.startTransaction().execute();
    await frozen.updateTable('tables').set({ touched_at: 1 }).execute();

    expect(await store.claimTable('AAA')).not.toBeNull();
    await expect(frozen.commit().execute()).rejects.toBeDefined();
    await frozen
      .rollback()
      .execute()
      .catch(() => undefined);
  });
}
