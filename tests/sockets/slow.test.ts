import { setTimeout as sleep } from 'node:timers/promises';
import { answer, join, open, until } from '../support/clients';
import { ask } from '../support/http';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';
import { startRedis } from '../support/redis';
import { serverForTests, startServer, type TestServer } from '../support/server';
import { storedDecisions } from '../support/tables';

const SECONDS = 10;
const PATIENCE_MS = 45_000;

/** Ann has bid and gone. Bo has gone without bidding, and a bot holds the third seat. */
async function leftWaiting(server: TestServer, seconds = SECONDS) {
  const ann = await open(server, { game: 'skull-king', pace: 'slow', clock: { mode: 'decision', seconds } });
  const bo = await join(server, ann.code, { name: 'Bo' });
  await ann.addBot('easy');
  await ann.start();
  await answer(ann);
  const matchId = ann.table.match!.id;
  await Promise.all([ann.close(), bo.close()]);
  const turnOf = async ({ token }: { token: string }, at = server) =>
    (await ask(at, `api/tables/${ann.code}/turn`, { body: { token } })).json;
  const decidersOf = async (seat: number) =>
    (await storedDecisions(server, matchId)).filter((decision) => decision.seat === seat).map(({ by }) => by);
  return { ann, bo, turnOf, decidersOf };
}

describe('on one server', () => {
  const server = serverForTests();

  test('an outage costs no turn, and then the deadline passes and the bot moves with nobody there', async () => {
    const { ann, bo, turnOf, decidersOf } = await leftWaiting(server);
    expect(await turnOf(ann)).toEqual({ yourMove: false, msLeft: null });
    const { yourMove, msLeft } = await turnOf(bo);
    expect(yourMove).toBe(true);
    await server.halt();
    await sleep(msLeft + 1000);
    await server.restart();
    expect((await turnOf(bo)).msLeft).toBeGreaterThan(0);

    await until(async () => (await decidersOf(1)).length > 0, PATIENCE_MS);
    expect([(await decidersOf(1))[0], (await decidersOf(2))[0]]).toEqual(['clock', 'bot']);
    const back = await join(server, bo.code, { token: bo.token });
    expect((await back.recap()).flatMap(({ answeredFor }) => answeredFor ?? [])).toContainEqual({
      seat: 1,
      by: 'clock',
    });
  }, 90_000);

  test('a fortnight’s deadline is the same after waking', async () => {
    const { bo, turnOf } = await leftWaiting(server, 14 * 86_400);
    await server.restart();
    const { msLeft } = await turnOf(bo);
    const back = await join(server, bo.code, { token: bo.token });
    expect(back.table.settings.pace).toBe('slow');
    expect(Math.abs(back.table.seats[1].countdown!.endsAt - Date.now() - msLeft)).toBeLessThan(60_000);
    expect(msLeft).toBeGreaterThan(13.9 * 86_400_000);
  });
});

describeWith(['redis', 'postgres'], 'in a cluster', () => {
  test('the deadline of a process that died passes once, in one of the others', async () => {
    const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const settings = { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase() };
    const servers = await Promise.all([1, 2, 3].map(() => startServer(settings)));
    try {
      const { decidersOf } = await leftWaiting(servers[0]);
      await servers[0].halt();
      await until(async () => (await decidersOf(1)).length > 0, PATIENCE_MS);
      expect(await decidersOf(1)).toEqual(['clock']);
      for (const server of servers) expect(server.log()).not.toContain('"level":50');
    } finally {
      await Promise.all([...servers, redis, postgres].map((part) => part.stop()));
    }
  }, 120_000);
});
