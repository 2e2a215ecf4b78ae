import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import type { TableConnection } from '../../client/src/connection';
import { openStore } from '../../server/src/store/open-store';
import { answer, join, open, playToEnd, until } from '../support/clients';
import { placeOf, refusalOf, turnOf } from '../support/company';
import { freePort } from '../support/daemon';
import { ask, askForSocket, healthOf } from '../support/http';
import { startNginx } from '../support/nginx';
import { startPostgres } from '../support/postgres';
import { describeWith } from '../support/programs';
import { startRedis } from '../support/redis';
import { startServer, type TestServer } from '../support/server';
import { prepareTable } from '../support/tables';

const RESUME_WITHIN_MS = 15_000;

describeWith(['redis', 'postgres', 'nginx'], 'two processes that share Redis and PostgreSQL', () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let nginx: Awaited<ReturnType<typeof startNginx>>;
  let one: TestServer;
  let other: TestServer;
  const front = { url: '' };

  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const settings = { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase() };
    [one, other] = await Promise.all([startServer(settings), startServer(settings)]);
    const port = await freePort();
    const site = readFileSync('deploy/cluster.nginx.conf', 'utf8')
      .replace('server-1:2567', new URL(one.url).host)
      .replace('server-2:2567', new URL(other.url).host)
      .replace('listen 80', `listen 127.0.0.1:${port}`);
    nginx = await startNginx(port, site);
    front.url = `http://127.0.0.1:${port}/`;
  });
  beforeEach(async () => {
    if (one.child.exitCode !== null || one.child.signalCode !== null) await one.restart();
    await untilHealth('200 ok');
  });
  afterAll(() => Promise.all([nginx, one, other, redis, postgres].map((part) => part?.stop())));

  const untilHealth = (health: string) =>
    until(async () => (await healthOf(one)) === health && (await healthOf(other)) === health);
  const listedAt = async (server: TestServer) =>
    (await ask(server, 'api/tables')).json.map(({ code }: { code: string }) => code);
  const reserve = async (server: TestServer, code: string, name: string) =>
    (await ask(server, `api/tables/${code}/join`, { body: { name, watch: true } })).json.reservation;

  /** Ann and Bo in mid-match, with a choice for Bo to make, at a table that `one` has. They came by way of `via`. */
  async function tableOnOne(via: { url: string }) {
    const table = await prepareTable(one, {
      game: 'skull-king',
      players: ['Ann', 'Bo'],
      until: (match) => turnOf(1)(match) && match.prompts[1]!.actions.length > 1,
    });
    await reserve(one, table.code, 'Early bird');
    const [ann, bo] = await Promise.all(table.tokens.map((token) => join(via, table.code, { token })));
    await until(() => !bo.table.paused);
    return { ...table, ann, bo };
  }

  /** Resolves when each has lost its line and found another. Call it before the line is lost. */
  function untilRejoined(...people: TableConnection[]) {
    const dropped = new Set();
    for (const person of people) person.on('change', () => person.status === 'reconnecting' && dropped.add(person));
    const isBack = (person: TableConnection) => dropped.has(person) && person.status === 'connected';
    return (patienceMs?: number) => until(() => people.every(isBack), patienceMs);
  }

  async function storedActions(matchId: string) {
    const store = await openStore(one);
    const match = await store.readMatch(matchId).finally(() => store.close());
    return match!.decisions.map(({ action }) => action);
  }

  test('a code works through either, and a whole match is played across the two', async () => {
    const host = await open(one, { game: 'skull-king', listed: true });
    const guest = await join(other, host.code, { name: 'Bo' });
    const viewer = await join(front, host.code, { name: 'Cy', watch: true });
    await until(async () => (await listedAt(other)).includes(host.code));
    expect(await refusalOf(join(other, host.code, { token: 'made up' }))).toBe('bad-token');
    await expect(join(other, host.code, { name: '' })).rejects.toMatchObject({ detail: { reason: 'length' } });

    await host.start();
    await playToEnd(host, guest, viewer);

    expect(guest.result).toEqual(host.result);
    expect(JSON.parse(await guest.exportMatch()).decisions).toHaveLength(viewer.step);
    expect(one.log() + other.log()).not.toContain(guest.token);
  });

  test('eight people who wake a table through both at once meet in one room', async () => {
    for (let round = 0; round < 10; round++) {
      const { code } = (await ask(one, 'api/tables', { body: { name: 'Ann', game: 'skull-king' } })).json;
      const joins = Array.from({ length: 8 }, (_, index) => reserve(index % 2 ? one : other, code, `Guest ${index}`));
      const rooms = (await Promise.all(joins)).map(({ processId, roomId }) => `${processId}/${roomId}`);

      expect(new Set(rooms).size).toBe(1);
    }
  });

  test("when a table's process is killed, its players resume on the other with nothing lost", async () => {
    const { ann, bo, code, matchId } = await tableOnOne(front);
    await ann.configure({ listed: true });
    const deserted = await open(one, { game: 'skull-king', listed: true });
    await answer(bo);
    await until(() => ann.step === bo.step);
    const before = [ann, bo].map(placeOf);
    const rejoined = untilRejoined(ann, bo);

    await one.halt('SIGKILL');
    await deserted.close();
    await rejoined(RESUME_WITHIN_MS);

    expect([ann, bo].map(placeOf)).toEqual(before);
    await until(async () => String(await listedAt(other)) === code);
    expect(await storedActions(matchId)).toHaveLength(bo.step);
  });

  test("a restarted process does not pass its predecessor's sockets round in a circle", async () => {
    const { code } = await tableOnOne(other);
    const { processId, roomId, sessionId } = await reserve(one, code, 'Late bird');
    await one.restart();

    expect(await askForSocket(one, `${processId}/${roomId}?sessionId=${sessionId}`)).toBe(404);
  });

  test('a process that is told to stop hands its tables over', async () => {
    const { ann, bo } = await tableOnOne(other);
    const before = [ann, bo].map(placeOf);
    const rejoined = untilRejoined(ann, bo);

    expect(await one.halt('SIGTERM')).toBe(0);
    await rejoined();

    expect([ann, bo].map(placeOf)).toEqual(before);
    await answer(bo);
  });

  test('a process that was frozen, and wakes with a move in its socket, cannot fork the match', async () => {
    const { ann, bo, code, matchId, tokens, decisions } = await tableOnOne(one);
    const { id, actions } = bo.prompt!;

    one.child.kill('SIGSTOP');
    const frozenMove = refusalOf(bo.act(id, actions[0]));
    const boElsewhere = await join(other, code, { token: tokens[1] });
    await boElsewhere.act(id, actions[1]);
    one.child.kill('SIGCONT');

    expect(['stale-prompt', 'replaced']).toContain(await frozenMove);
    await until(() => ann.status === 'connected' && ann.step === boElsewhere.step);
    expect(ann.view!.shared).toEqual(boElsewhere.view!.shared);
    expect((await storedActions(matchId)).slice(decisions.length)).toEqual([actions[1]]);
  });

  test('if Redis itself gives a table to both, only the later room can write', async () => {
    const { bo, code, matchId, tokens, decisions } = await tableOnOne(one);
    const { id, actions } = bo.prompt!;
    const meddler = new Redis(redis.url);
    await meddler.hdel('three-skulls:tables', code).finally(() => meddler.disconnect());

    const boElsewhere = await join(other, code, { token: tokens[1] });
    expect(bo.status).toBe('connected');
    await boElsewhere.act(id, actions[1]);

    expect(['stale-prompt', 'replaced']).toContain(await refusalOf(bo.act(id, actions[0])));
    expect((await storedActions(matchId)).slice(decisions.length)).toEqual([actions[1]]);
  });

  test('while Redis is down play pauses, and a move made meanwhile counts once it is back, empty', async () => {
    const { ann, bo, code, matchId, decisions } = await tableOnOne(other);
    const { id, actions } = bo.prompt!;
    await ann.configure({ listed: true });

    await redis.stop();
    await untilHealth('503 redis-unavailable');
    await until(() => bo.status === 'reconnecting');
    const move = bo.act(id, actions[0]);
    expect(await refusalOf(join(one, code, { name: 'Cy', watch: true }))).toBe('busy');
    await redis.restart();
    await move;

    await until(() => ann.status === 'connected' && ann.step === bo.step);
    expect((await storedActions(matchId)).slice(decisions.length)).toEqual([actions[0]]);
    await untilHealth('200 ok');
    await until(async () => (await listedAt(one)).includes(code));
  });

  test('while PostgreSQL is down play pauses, and it goes on from the last acknowledged move', async () => {
    const { ann, bo, code, matchId } = await tableOnOne(other);
    await answer(bo);
    await until(() => ann.step === bo.step);
    const mover = ann.prompt ? ann : bo;
    const before = [ann, bo].map(placeOf);

    await postgres.crash();
    expect(await refusalOf(answer(mover))).toBe('store-unavailable');
    expect(await refusalOf(join(one, code, { name: 'Cy', watch: true }))).toBe('store-unavailable');
    await until(() => ann.table.paused === 'store');
    await untilHealth('503 store-unavailable');
    await postgres.restart();
    await until(() => !ann.table.paused && !bo.table.paused);

    expect([ann, bo].map(placeOf)).toEqual(before);
    await answer(mover);
    expect(await storedActions(matchId)).toHaveLength(before[0].step + 1);
  });
});
