import { readFileSync } from 'node:fs';
import pg from 'pg';
import { copyStore } from '../../server/src/store/copy-store';
import { deleteTable } from '../../server/src/store/deletions';
import { MIGRATIONS } from '../../server/src/store/migrations';
import { keepPushKeys } from '../../server/src/store/outbox';
import { saveOwnerLink } from '../../server/src/store/owner-links';
import { savePadResult } from '../../server/src/store/pad-results';
import { STORE_TABLES } from '../../server/src/store/schema';
import { sqliteFile } from '../../server/src/store/sqlite';
import { tableNamesOf } from '../../server/src/store/sqlite-checks';
import { tableInPlay } from '../../server/src/store/testing/samples';
import { answer, join, playToEnd, until } from '../support/clients';
import { midMatch, placeOf } from '../support/company';
import { healthOf } from '../support/http';
import { failedWith, inStore, newFolder, releasedFolder, serve, threeSkulls } from '../support/owner';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';
import { withStore } from '../support/tables';

const QUIETLY = { onStart: () => () => {}, onChecked() {} };

async function query(url: string, text: string) {
  const client = new pg.Client({ connectionString: url });
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

const tablesAt = (url: string) => query(url, `select tablename from pg_tables where schemaname = 'public'`);
const sorted = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();

/** A store with a row in every table. When a migration adds one, add a row for it here. */
async function fullStore() {
  const dataFolder = newFolder();
  await withStore({ dataFolder }, async (store) => {
    const { database } = store;
    const { claim, decide } = await tableInPlay(store, 'AAA', { pack: 'skull'.repeat(6000) });
    await Promise.all([0, 1, 2].map(decide));
    await store.write(claim, {
      chat: { id: 1, personId: 'ann', name: 'Ann', text: "Zoë 李雷 🏴‍☠️ '); -- \0 \ud800 \\u0000 $1" },
      schedule: { dueAt: Date.UTC(2040, 0), clocks: {}, awaited: [] },
      push: {
        subscribe: { deviceId: 'phone', address: { endpoint: 'https://push.invalid/1' }, site: null },
        send: [{ deviceId: 'phone', alert: { code: 'AAA' } }],
      },
    });
    const scorer = { code: 'AAA', personId: 'ann', isHost: true };
    await savePadResult(database, scorer, { id: 'pad', game: 'skull-king', endedAt: 1, players: [], result: {} });
    await keepPushKeys(database, { public_key: 'public', private_key: 'private' });
    await saveOwnerLink(database, 'AAA', 'ab34');
    await deleteTable(database, 'BBB');
  });
  return dataFolder;
}

describeWith(['postgres'], 'with PostgreSQL,', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());

  test('copy-store carries every row of every table, into a store that a server has only tried', async () => {
    const [dataFolder, databaseUrl] = [await fullStore(), await postgres.createDatabase()];
    await withStore({ dataFolder, databaseUrl }, async () => {});
    await copyStore(dataFolder, databaseUrl, QUIETLY);

    const file = sqliteFile(dataFolder);
    const names = inStore(file, tableNamesOf);
    expect(names.toSorted()).toEqual(Object.keys(STORE_TABLES).sort());
    for (const name of names) {
      const rows = sorted(inStore(file, (store) => store.prepare(`select * from ${name}`).all()));
      expect([name, rows.length > 0]).toEqual([name, true]);
      expect(sorted(await query(databaseUrl, `select * from ${name}`))).toEqual(rows);
    }
    await expect(copyStore(dataFolder, databaseUrl, QUIETLY)).rejects.toThrow('is not empty');
  });

  test('copy-store waits for the server to stop, and a running match goes on with the same tokens', async () => {
    const [first, DATABASE_URL] = await Promise.all([serve(), postgres.createDatabase()]);
    const { ann, bo, code, tokens } = await midMatch(first, 'skullywugs');
    const copy = () => threeSkulls(['copy-store', '--to', DATABASE_URL], { DATA_DIR: first.dataFolder });
    expect(await copy()).toEqual(failedWith(/server is already using/));
    await answer(bo);
    await until(() => ann.step === bo.step);
    const before = [ann, bo].map(placeOf);
    await first.halt('SIGKILL');

    expect((await copy()).stdout).toMatch(new RegExp(` ${bo.step}  decisions\n[^]*Copied and checked`));
    const second = await serve({ DATABASE_URL });
    const players = await Promise.all(tokens.map((token) => join(second, code, { token })));
    expect(players.map(placeOf)).toEqual(before);
    await playToEnd(...players);
    expect(players[0].result).not.toBeNull();
  });

  test("copy-store takes the first release's store, and migrates only the copy", async () => {
    const [dataFolder, url] = [releasedFolder(), await postgres.createDatabase()];
    const before = readFileSync(sqliteFile(dataFolder));
    await copyStore(dataFolder, url, QUIETLY);

    expect(readFileSync(sqliteFile(dataFolder)).equals(before)).toBe(true);
    expect(await query(url, 'select * from store_version')).toEqual([{ version: MIGRATIONS.length }]);
    expect((await query(url, 'select state from tables limit 1'))[0].state).toContain('"owner":true');
  });

  test.each([
    ['PostgreSQL refuses a row', `update chat_lines set id = 'one'`, /was not copied.*bigint/],
    ['a value does not read back', `update push_keys set public_key = x'00'`, /"push_keys" did not read back/],
  ])('copy-store leaves both as they were if %s', async (_fault, spoil, words) => {
    const [dataFolder, url] = [await fullStore(), await postgres.createDatabase()];
    inStore(sqliteFile(dataFolder), (store) => store.exec(spoil));
    const before = readFileSync(sqliteFile(dataFolder));

    await expect(copyStore(dataFolder, url, QUIETLY)).rejects.toThrow(words);
    expect(await tablesAt(url)).toEqual([]);
    expect(readFileSync(sqliteFile(dataFolder)).equals(before)).toBe(true);
  });

  test('only a server or migrate makes a store, and no command that merely visits it', async () => {
    const DATABASE_URL = await postgres.createDatabase();
    expect(await threeSkulls(['tables', 'list'], { DATABASE_URL })).toEqual(failedWith(/holds no store/));
    await threeSkulls(['migrate'], { DATABASE_URL });
    expect((await threeSkulls(['tables', 'list'], { DATABASE_URL })).stdout).toBe('There are no tables.\n');
  });

  test('a database that turns read-only fails the health check, and stops a start', async () => {
    const DATABASE_URL = await postgres.createDatabase();
    const server = await serve({ DATABASE_URL });
    await query(
      DATABASE_URL,
      `alter database ${new URL(DATABASE_URL).pathname.slice(1)} set default_transaction_read_only = on`,
    );
    const others = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
    await query(DATABASE_URL, `select pg_terminate_backend(pid) ${others}`);

    expect(await threeSkulls([], { DATABASE_URL })).toEqual(failedWith(/read-only.*Name the primary/));
    await until(() => server.log().includes('The store cannot be written'));
    expect(await healthOf(server)).toBe('503 store-unavailable');
  });

  test('two servers that share a database and no Redis say so', async () => {
    const DATABASE_URL = await postgres.createDatabase();
    const servers = await Promise.all([serve({ DATABASE_URL }), serve({ DATABASE_URL })]);
    const said = await until(() => servers.map((server) => server.log()).find((log) => log.includes('Another server')));
    expect(said).toContain('give both the same REDIS_URL');
  });
});
