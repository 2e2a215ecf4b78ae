import { isStoreFault } from '@three-skulls/server/store/faults';
import { openStore } from '@three-skulls/server/store/open-store';
import { tableInPlay } from '@three-skulls/server/store/testing/samples';
import { sql } from 'kysely';
import { answer, join, until } from '../support/clients';
import { midMatch, placeOf, refusalOf } from '../support/company';
import { ask, askForSocket, healthOf } from '../support/http';
import { startPgBouncer } from '../support/pgbouncer';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';
import { startRedis } from '../support/redis';
import { startServer, type TestServer } from '../support/server';
import { startSilentProxy } from '../support/silent-proxy';
import { timed } from '../support/stopwatch';

const TEST_TIMEOUT_MS = 120_000;

describeWith(['postgres', 'pgbouncer', 'redis'], 'when a service goes silent on an open connection', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  const cleanups: (() => Promise<unknown>)[] = [];
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });

  async function started<Part extends { stop(): Promise<unknown> }>(starting: Promise<Part>) {
    const part = await starting;
    cleanups.push(() => part.stop());
    return part;
  }

  /** The service comes back just too late for some tries, which are left hanging. That is the slowest case. */
  async function restoreAfterRetries(proxy: Awaited<ReturnType<typeof startSilentProxy>>, connections: number) {
    await until(() => proxy.acceptedConnections() >= connections);
    proxy.restore();
  }

  const untilHealth = (server: TestServer, health: string) => until(async () => (await healthOf(server)) === health);

  test.each(['PostgreSQL', 'PgBouncer'])(
    '%s: the table pauses, says so and goes on, and the log and the health check agree',
    async (service) => {
      const direct = await postgres.createDatabase();
      const url = service === 'PgBouncer' ? (await started(startPgBouncer(direct))).urlFor(direct) : direct;
      const proxy = await started(startSilentProxy(url));
      const server = await started(startServer({ DATABASE_URL: proxy.url }));
      const { ann, bo, code } = await midMatch(server, 'skull-king');
      const before = [ann, bo].map(placeOf);

      proxy.silenceAll();
      const outcomes = await Promise.all([
        timed(`${service} silent, until the move is refused`, refusalOf(answer(bo))),
        refusalOf(join(server, code, { name: 'Cy', watch: true })),
        healthOf(server),
      ]);
      expect(outcomes).toEqual(['store-unavailable', 'store-unavailable', '503 store-unavailable']);
      await until(() => ann.table.paused === 'store' && server.log().includes('The store does not answer'));
      expect(server.log()).not.toContain('The store answers again');

      // One connection for the health check, and one for the table.
      await restoreAfterRetries(proxy, proxy.acceptedConnections() + 2);
      await timed(
        `${service} back, until the table goes on`,
        until(() => !ann.table.paused && !bo.table.paused),
      );
      expect([ann, bo].map(placeOf)).toEqual(before);
      await answer(bo);
      await untilHealth(server, '200 ok');
      await until(() => server.log().includes('The store answers again'));
    },
    TEST_TIMEOUT_MS,
  );

  test('after a failover only one write fails, and it does not land when the network delivers it late', async () => {
    const proxy = await started(startSilentProxy(await postgres.createDatabase()));
    const store = await openStore({ dataFolder: '', databaseUrl: proxy.url });
    cleanups.push(() => store.close());
    const { claim, decide, stored } = await tableInPlay(store, 'AAA');
    await Promise.all(Array.from({ length: 10 }, () => sql`select pg_sleep(0.1)`.execute(store.database)));

    proxy.silenceOpenAt('insert into decisions');
    expect(await decide(0).catch(isStoreFault)).toBe(true);
    expect(await store.reloadTable(claim)).toMatchObject({ claim });
    await proxy.deliverLate();

    expect(await stored()).toEqual([]);
  });

  test(
    'Redis: requests are refused, the players wait, and joins cross between processes again when it is back',
    async () => {
      const proxy = await started(startSilentProxy((await started(startRedis())).url));
      const settings = { REDIS_URL: proxy.url, DATABASE_URL: await postgres.createDatabase() };
      const [one, other] = await Promise.all([started(startServer(settings)), started(startServer(settings))]);
      const { ann, bo, code } = await midMatch(one, 'skull-king', {}, other);
      const before = [ann, bo].map(placeOf);

      const accepted = proxy.acceptedConnections();
      proxy.silenceAll();
      const [listing, joining] = await Promise.all([
        ask(one, 'api/tables'),
        refusalOf(join(other, code, { name: 'Cy', watch: true })),
        timed('Redis silent, until the health check fails', untilHealth(one, '503 redis-unavailable')),
      ]);
      expect([listing.json.code, joining]).toEqual(['busy', 'busy']);
      await until(() => ann.status === 'reconnecting' && bo.status === 'reconnecting');
      await until(() => one.log().includes('Lost touch with Redis'));
      expect(one.log()).not.toContain('Redis answers again');

      // Each process has two connections to replace.
      await restoreAfterRetries(proxy, accepted + 4);
      await timed(
        'Redis back, until both players are',
        until(() => [ann, bo].every(({ status, table }) => status === 'connected' && !table.paused)),
      );
      expect([ann, bo].map(placeOf)).toEqual(before);
      await answer(bo);
      await untilHealth(one, '200 ok');
      await until(() => one.log().includes('Redis answers again'));
    },
    TEST_TIMEOUT_MS,
  );

  // Only Linux has a second loopback address without being set up for it.
  (process.platform === 'linux' ? test : test.skip)(
    'another process: its sockets are given up, the log says so, and their players come back',
    async () => {
      const settings = { REDIS_URL: (await started(startRedis())).url, DATABASE_URL: await postgres.createDatabase() };
      const [one, other] = await Promise.all([
        started(startServer({ ...settings, CLUSTER_HOST: '127.0.0.2' })),
        started(startServer(settings)),
      ]);
      const proxy = await started(
        startSilentProxy(one.url, { host: '127.0.0.2', port: Number(new URL(one.url).port) }),
      );
      const { bo, code } = await midMatch(one, 'skull-king', {}, other);
      const { reservation } = (await ask(other, `api/tables/${code}/join`, { body: { name: 'Cy', watch: true } })).json;
      const { processId, roomId, sessionId } = reservation;

      const accepted = proxy.acceptedConnections();
      proxy.silenceAll();
      await expect(askForSocket(other, `${processId}/${roomId}?sessionId=${sessionId}`)).rejects.toThrow('hang up');
      await until(() => other.log().includes('The connection to another process failed'));
      await until(() => bo.status === 'reconnecting');

      await restoreAfterRetries(proxy, accepted + 2);
      await timed(
        'Another process back, until its player is',
        until(() => bo.status === 'connected'),
      );
      await answer(bo);
    },
    TEST_TIMEOUT_MS,
  );
});
