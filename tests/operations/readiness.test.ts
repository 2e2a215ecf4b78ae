import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { pino } from 'pino';
import { readSettings } from '../../server/src/settings';
import { backUp } from '../../server/src/store/backup';
import { sqliteFile } from '../../server/src/store/sqlite';
import { takeStore } from '../../server/src/store/take-store';
import { sampleTable, tableInPlay } from '../../server/src/store/testing/samples';
import { answer, join, open, until } from '../support/clients';
import { caughtUp, GAMES, midMatch, refusalOf } from '../support/company';
import { ask, healthOf } from '../support/http';
import { failedWith, inStore, newFolder, serve, threeSkulls, zeroPage } from '../support/owner';
import { prepareTable, withStore } from '../support/tables';

const [GAME] = GAMES;

const take = (DATA_DIR: string) => takeStore(readSettings({ DATA_DIR }), pino({ level: 'silent' }));

/** A store with a pack long enough to fill pages of its own. */
async function usedStore() {
  const dataFolder = newFolder();
  await withStore({ dataFolder }, async (store) => {
    await (await tableInPlay(store, 'AAA', { pack: 'skull'.repeat(6000) })).decide(0);
  });
  return { dataFolder, file: sqliteFile(dataFolder) };
}

describe('a store that cannot be used is refused with the cause and the cure, and left as it is:', () => {
  const DAMAGED = /is damaged.*three-skulls restore/;
  test.each<[string, (file: string) => unknown, RegExp]>([
    ['a page of moves is zeroed', (file) => zeroPage(file, 'decisions'), DAMAGED],
    ['a page of an index is zeroed', (file) => zeroPage(file, 'tables_by_age'), DAMAGED],
    ['the last page of a long value is zeroed', (file) => zeroPage(file, 'option_sets', 'overflow'), DAMAGED],
    ['it is cut short', (file) => truncateSync(file, 40_960), DAMAGED],
    ['it has no bytes', (file) => truncateSync(file), /is empty \(0 bytes\).*three-skulls restore/],
    [
      "it is another program's",
      (file) => inStore(file, (store) => store.exec('alter table store_version rename to recipes')),
      /some other program/,
    ],
  ])('%s', async (_fault, spoil, words) => {
    const { dataFolder, file } = await usedStore();
    spoil(file);
    const before = readFileSync(file);

    await expect(take(dataFolder)).rejects.toThrow(words);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a backup lies beside the log of the store that it replaced', async () => {
    const { dataFolder, file } = await usedStore();
    const [backup, log] = ['backup', 'log'].map((name) => joinPath(newFolder(), name));
    await backUp(dataFolder, backup);
    await withStore({ dataFolder }, async (store) => {
      await store.createTable(sampleTable('BBB'));
      copyFileSync(`${file}-wal`, log);
    });
    rmSync(file);
    copyFileSync(log, `${file}-wal`);
    await expect(take(dataFolder)).rejects.toThrow(/is missing, though .*-wal is there/);

    copyFileSync(backup, file);
    expect(await threeSkulls([], { DATA_DIR: dataFolder })).toEqual(failedWith(/Delete the -wal and -shm files/));

    rmSync(`${file}-wal`);
    const store = await take(dataFolder);
    expect([await store.readTable('AAA'), await store.readTable('BBB')]).toMatchObject([{ code: 'AAA' }, null]);
    await store.close();
  });
});

test('a second server on one folder is refused, and a crash leaves nothing to clear', async () => {
  const first = await serve();
  const { bo, code, tokens } = await midMatch(first, GAME);
  expect(await threeSkulls([], { DATA_DIR: first.dataFolder })).toEqual(failedWith(/server is already using/));
  await answer(bo);

  await first.halt('SIGKILL');
  const next = await serve({ DATA_DIR: first.dataFolder });
  expect((await join(next, code, { token: tokens[1] })).step).toBe(bo.step);
});

test("under another program's write lock, all but writing goes on, and play resumes when it lets go", async () => {
  const server = await serve();
  const { ann, bo, code } = await midMatch(server, GAME);
  const other = new DatabaseSync(sqliteFile(server.dataFolder), { timeout: 5000 });
  try {
    // A server that stopped for the lock would answer none of these until it had given the writes up.
    other.exec('begin immediate');
    const writes = [refusalOf(answer(bo)), refusalOf(open(server, { game: GAME }))];
    expect((await ask(server, `api/tables/${code}`)).status).toBe(200);
    expect((await ask(server, `api/tables/${code}/history`)).status).toBe(200);
    other.exec('rollback');
    expect(await Promise.all(writes)).toEqual(['accepted', 'accepted']);

    other.exec('begin immediate');
    expect(await refusalOf(ann.say('Ahoy'))).toBe('store-unavailable');
    expect(await healthOf(server)).toBe('503 store-unavailable');
    expect(server.log()).toContain('Another program has locked the store');
  } finally {
    other.close();
  }
  await until(async () => !ann.table.paused && (await healthOf(server)) === '200 ok');
  await ann.say('Ahoy');
  await caughtUp(bo);
  expect(bo.chat).toMatchObject([{ text: 'Ahoy' }]);
});

describe('the health check and the log tell of a store', () => {
  test('that is damaged while it is served, even though it can still be written', async () => {
    const server = await serve();
    const { code, tokens } = await prepareTable(server, { game: GAME, players: ['Ann', 'Bo'] });
    zeroPage(sqliteFile(server.dataFolder), 'decisions');

    expect(await refusalOf(join(server, code, { token: tokens[0] }))).toBe('store-unavailable');
    await open(server, { game: GAME });
    expect(await healthOf(server)).toBe('503 store-damaged');
    expect(server.log()).toContain('The store is damaged');
  });

  test('that is moved from under the server', async () => {
    const server = await serve();
    renameSync(sqliteFile(server.dataFolder), joinPath(server.dataFolder, 'elsewhere'));

    expect(await healthOf(server)).toBe('503 store-damaged');
    expect(server.log()).toContain('moved, deleted or replaced');
  });
});
