import { answer, join, open, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, placeOf, refusalOf } from '../support/company';
import { ask } from '../support/http';
import { failedWith, releasedFolder, settingsOf, threeSkulls } from '../support/owner';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';
import { startRedis } from '../support/redis';
import { serverForTests, startServer, type TestServer } from '../support/server';
import { withStore } from '../support/tables';

const [GAME] = GAMES;

const tables = (server: TestServer, ...words: string[]) => threeSkulls(['tables', ...words], settingsOf(server));

async function ownerToken(server: TestServer, code: string) {
  const { stdout } = await tables(server, 'host-link', code);
  const [site, token] = stdout.trimEnd().split('#token=');
  expect(site).toBe(`${server.url}t/${code}`);
  return token;
}

/** `holder` has each table in memory, and Bo comes by way of `other`. */
function commandTests(servers: () => { holder: TestServer; other: TestServer }) {
  test('list gives each title, its people and its last use, the latest first', async () => {
    const { holder } = servers();
    const earlier = await open(holder, { game: GAME });
    const host = await open(holder, { game: GAME, title: 'Sunday crew' });
    await join(holder, host.code, { name: 'Zoë' });
    await host.addBot();

    const [first, second] = JSON.parse((await tables(holder, 'list', '--json')).stdout);
    expect(first).toMatchObject({ code: host.code, title: 'Sunday crew', people: ['Ann', 'Zoë'], owners: ['Ann'] });
    expect(second.code).toBe(earlier.code);
    expect(Date.parse(first.lastUsed)).toBeGreaterThan(Date.parse(second.lastUsed));
  });

  test('delete sends away those who are only sitting there, and takes the table off the list', async () => {
    const { holder, other } = servers();
    const { ann, bo, code, matchId } = await midMatch(holder, GAME, { settings: { listed: true } }, other);
    const neighbour = await open(holder, { game: GAME });
    expect((await ask(other, 'api/tables')).json).toMatchObject([{ code }]);
    expect(await tables(other, 'delete', code.toLowerCase(), '--yes')).toMatchObject({ status: 0 });

    await until(() => ann.status === 'closed' && bo.status === 'closed');
    expect([ann.closedBecause, bo.closedBecause]).toEqual(['table-deleted', 'table-deleted']);
    await until(async () => (await ask(other, 'api/tables')).json.length === 0);
    expect(await refusalOf(join(other, code, { token: bo.token }))).toBe('unknown-table');
    expect(await withStore(holder, (store) => store.readMatch(matchId))).toBeNull();
    await neighbour.say('Still here');
  });

  test('host-link gives the owner their seat on a new device, once, and disturbs nobody', async () => {
    const { holder, other } = servers();
    const { ann, bo, code } = await midMatch(holder, GAME, {}, other);
    const statuses = new Set();
    bo.on('change', () => statuses.add(bo.status));
    await ann.close();
    const token = await ownerToken(other, code);
    // The table is saved whole from memory, after the link was made.
    await bo.rename('Bob');

    const back = await join(other, code, { token });
    expect([back.personId, placeOf(back)]).toEqual([ann.personId, placeOf(ann)]);
    await back.startSeason('Spring');
    await answer(bo);
    expect(statuses).toEqual(new Set(['connected']));
    expect(bo.chat).toMatchObject([{ news: { kind: 'owns-by-link', person: 'Ann' } }]);

    const again = await join(other, code, { token: bo.token, ownerLink: token });
    expect(await refusalOf(again.startSeason('Mine'))).toBe('not-owner');
  });
}

describe('the tables commands, beside a server on SQLite:', () => {
  const server = serverForTests();
  commandTests(() => ({ holder: server, other: server }));

  test('host-link makes an owner of someone who has a place already, but not once it has expired', async () => {
    const { code } = await open(server, { game: GAME });
    const { token } = await join(server, code, { name: 'Bo' });
    const ownerLink = await ownerToken(server, code);
    const expire = (expires_at: number) =>
      withStore(server, ({ database }) => database.updateTable('owner_links').set({ expires_at }).execute());

    await expire(Date.now());
    expect(await refusalOf(join(server, code, { token: ownerLink }))).toBe('bad-token');
    await expire(Date.now() + 60_000);
    const bo = await join(server, code, { token, ownerLink });
    await caughtUp(bo);
    expect(bo.table.owners.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    expect(await refusalOf(join(server, code, { token: ownerLink }))).toBe('bad-token');
  });

  test('nothing is deleted without --yes, and a wrong code or folder is named', async () => {
    const { code } = await open(server, { game: GAME, title: 'Sunday crew' });
    expect(await tables(server, 'delete', code)).toEqual(failedWith(/would delete \w+ \(Sunday crew\).*--yes/));
    expect(await tables(server, 'delete', 'CCCCCC', '--yes')).toEqual(failedWith(/No table has the code CCCCCC/));
    expect(await threeSkulls(['tables', 'list'], {})).toEqual(failedWith(/There is no store/));
    expect((await tables(server, 'list')).stdout).toMatch(
      new RegExp(`^CODE +LAST USED +GAME +TITLE +PEOPLE\n${code}  [\\d-]{10} [\\d:]{5}  ${GAME} +Sunday crew +Ann\n`),
    );
  });
});

test("list upgrades the first release's store, and prints nothing but JSON", async () => {
  const { stdout, stderr } = await threeSkulls(['tables', 'list', '--json'], { DATA_DIR: releasedFolder() });
  expect(JSON.parse(stdout)[0]).toMatchObject({ title: '', owners: [expect.any(String)] });
  expect(stderr).toContain('Upgrading the store');
});

describeWith(['redis', 'postgres'], 'the tables commands, beside a cluster:', () => {
  let parts: { stop: () => unknown }[] = [];
  let [holder, other]: TestServer[] = [];
  beforeAll(async () => {
    const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    parts = [redis, postgres];
    const settings = { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase() };
    [holder, other] = await Promise.all([startServer(settings), startServer(settings)]);
  });
  afterAll(() => Promise.all([holder, other, ...parts].map((part) => part?.stop())));

  commandTests(() => ({ holder, other }));
});
