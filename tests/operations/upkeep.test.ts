import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { sqliteFile } from '../../server/src/store/sqlite';
import { answer, join, open, playToEnd, until } from '../support/clients';
import { mustRun } from '../support/command';
import { GAMES, midMatch, placeOf, refusalOf } from '../support/company';
import { freePort } from '../support/daemon';
import { ask, healthOf } from '../support/http';
import { COMMAND, failedWith, inStore, newFolder, serve, threeSkulls } from '../support/owner';
import { describeWith } from '../support/programs';
import type { TestServer } from '../support/server';
import { prepareTable } from '../support/tables';

const [GAME] = GAMES;
const DAY_MS = 24 * 60 * 60 * 1000;

async function folderWithTable() {
  const dataFolder = newFolder();
  return { dataFolder, ...(await prepareTable({ dataFolder }, { game: GAME, players: ['Ann', 'Bo'] })) };
}

describe('a server that cannot start says why, and damages nothing:', () => {
  test('a setting is wrong', async () => {
    const DATA_DIR = joinPath(newFolder(), 'data');
    expect(await threeSkulls([], { DATA_DIR, PORT: 'eighty' })).toEqual(failedWith(/PORT must be a whole number/));
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  test('its port is taken', async () => {
    const first = await serve();
    const { bo } = await midMatch(first, GAME);
    const second = await threeSkulls([], { PORT: new URL(first.url).port, DATA_DIR: first.dataFolder });

    expect(second).toEqual(failedWith(/Port \d+ is already in use/));
    await answer(bo);
  });

  test('the store is newer than the program', async () => {
    const { dataFolder } = await folderWithTable();
    inStore(sqliteFile(dataFolder), (store) => store.exec('update store_version set version = version + 1'));
    const before = readFileSync(sqliteFile(dataFolder));

    expect(await threeSkulls([], { DATA_DIR: dataFolder })).toEqual(failedWith(/store is newer than this program/));
    expect(readFileSync(sqliteFile(dataFolder)).equals(before)).toBe(true);
  });

  test('the store is some other file', async () => {
    const DATA_DIR = newFolder();
    const letter = 'Dear diary. '.repeat(100);
    writeFileSync(sqliteFile(DATA_DIR), letter);

    expect(await threeSkulls([], { DATA_DIR })).toEqual(failedWith(/is damaged, or is not a store/));
    expect(readFileSync(sqliteFile(DATA_DIR), 'utf8')).toBe(letter);
  });

  test('the data folder cannot be made', async () => {
    expect(await threeSkulls([], { DATA_DIR: joinPath(COMMAND[1], 'data') })).toEqual(failedWith(/Set DATA_DIR/));
  });

  test('PostgreSQL is not there, and its password is not shown', async () => {
    const outcome = await threeSkulls([], { DATABASE_URL: `postgres://ann:parrot@127.0.0.1:${await freePort()}/x` });
    expect(outcome).toEqual(failedWith(/DATABASE_URL cannot be used/));
    expect(outcome.stderr).not.toContain('parrot');
  });
});

// A limit on the size of files fails each write as a full disk does, and needs no privileges.
describeWith(['prlimit'], 'on a full disk', () => {
  const limitFiles = ({ child }: TestServer, bytes: string) =>
    mustRun(['prlimit', `--pid=${child.pid}`, `--fsize=${bytes}:`]);

  test('the server does not start, says why, and damages nothing', async () => {
    const { dataFolder, code } = await folderWithTable();
    const outcome = await threeSkulls([], { DATA_DIR: dataFolder }, ['prlimit', '--fsize=0']);

    expect(outcome).toEqual(failedWith(/is full or failing/));
    expect((await ask(await serve({ DATA_DIR: dataFolder }), `api/tables/${code}`)).status).toBe(200);
  });

  test('a match waits, says why, and goes on by itself once there is room', async () => {
    const server = await serve();
    const { ann, bo } = await midMatch(server, GAME);
    const before = [ann, bo].map(placeOf);

    await limitFiles(server, '0');
    expect(await healthOf(server)).toBe('503 store-unavailable');
    expect(await refusalOf(answer(bo))).toBe('store-unavailable');
    expect(await refusalOf(open(server, { game: GAME }))).toBe('store-unavailable');
    expect([ann, bo].map(placeOf)).toEqual(before);

    await limitFiles(server, 'unlimited');
    await until(async () => !bo.table.paused && (await healthOf(server)) === '200 ok');
    await answer(bo);
    expect(inStore(sqliteFile(server.dataFolder), (store) => store.prepare('pragma integrity_check').all())).toEqual([
      { integrity_check: 'ok' },
    ]);
  });

  test('a backup fails, and leaves the last one as it was', async () => {
    const { dataFolder } = await folderWithTable();
    const backups = newFolder();
    const file = joinPath(backups, 'backup.sqlite');
    writeFileSync(file, 'last night');

    const outcome = await threeSkulls(['backup', file], { DATA_DIR: dataFolder }, ['prlimit', '--fsize=40000']);
    expect(outcome).toEqual(failedWith(/No backup was made/));
    expect([readdirSync(backups), readFileSync(file, 'utf8')]).toEqual([['backup.sqlite'], 'last night']);
  });
});

describe('a backup', () => {
  test('taken in mid-play restores on another server, to the same seats, hands and prompts', async () => {
    const server = await serve();
    const { ann, bo, code, tokens } = await midMatch(server, GAME);
    await answer(bo);
    await until(() => ann.step === bo.step);
    const before = [ann, bo].map(placeOf);
    const talker = await open(server, { game: GAME });
    const file = joinPath(newFolder(), 'backup.sqlite');

    let outcome: unknown;
    void threeSkulls(['backup', file], { DATA_DIR: server.dataFolder }).then((ended) => (outcome = ended));
    for (let listed = true; !outcome; listed = !listed) await refusalOf(talker.configure({ listed }));
    expect(outcome).toMatchObject({ status: 0 });
    expect(statSync(file).mode & 0o077).toBe(0);

    const DATA_DIR = newFolder();
    copyFileSync(file, sqliteFile(DATA_DIR));
    const restored = await serve({ DATA_DIR });
    const players = await Promise.all(tokens.map((token) => join(restored, code, { token })));
    expect(players.map(placeOf)).toEqual(before);
    await playToEnd(...players);
    expect(players[0].result).not.toBeNull();
  });

  test('is refused where there is no store, or over the store itself', async () => {
    const { dataFolder } = await folderWithTable();
    const [noStore, itself] = await Promise.all([
      threeSkulls(['backup', joinPath(dataFolder, 'copy')], {}),
      threeSkulls(['backup', sqliteFile(dataFolder)], { DATA_DIR: dataFolder }),
    ]);
    expect(noStore).toEqual(failedWith(/There is no store/));
    expect(itself).toEqual(failedWith(/is the store itself/));
  });
});

test('a table that nobody has visited for KEEP_TABLES_DAYS is deleted, and a later one is kept', async () => {
  const { dataFolder, code: old } = await folderWithTable();
  const { code: recent } = await prepareTable({ dataFolder }, { game: GAME, players: ['Ann', 'Bo'] });
  inStore(sqliteFile(dataFolder), (store) => {
    const age = store.prepare('update tables set touched_at = touched_at - ? where code = ?');
    age.run(11 * DAY_MS, old);
    age.run(9 * DAY_MS, recent);
  });
  const server = await serve({ DATA_DIR: dataFolder, KEEP_TABLES_DAYS: '10' });
  await until(() => server.log().includes('Deleted abandoned tables'));

  expect((await ask(server, `api/tables/${old}`)).json.code).toBe('unknown-table');
  expect((await ask(server, `api/tables/${recent}`)).status).toBe(200);
});

test.each([
  ['Promise.reject(new Error("stray"))', 'A promise was rejected unheard'],
  ['{ throw new Error("stray") }', 'Stopping after an unexpected fault'],
])('a stray fault is logged as JSON, and by nothing else: %s', async (fault, words) => {
  const planted = encodeURIComponent(`process.on('SIGHUP', () => ${fault})`);
  const server = await serve({ NODE_OPTIONS: `--import data:text/javascript,${planted}` });
  await open(server, { game: GAME });
  server.child.kill('SIGHUP');
  await until(() => server.log().includes(words));

  const lines = server.log().trim().split('\n');
  expect(lines.filter((line) => !line.startsWith('{"level"'))).toEqual([]);
});
