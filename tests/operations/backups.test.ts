import {
  createReadStream,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join as joinPath } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { pino } from 'pino';
import { readSettings } from '../../server/src/settings';
import { backUp } from '../../server/src/store/backup';
import { MIGRATIONS } from '../../server/src/store/migrations';
import { restore } from '../../server/src/store/restore';
import { sqliteFile } from '../../server/src/store/sqlite';
import { takeStore } from '../../server/src/store/take-store';
import { answer, join, open, until } from '../support/clients';
import { mustRun } from '../support/command';
import { GAMES, midMatch, placeOf } from '../support/company';
import { ask, healthOf } from '../support/http';
import { failedWith, inStore, newFolder, releasedFolder, serve, threeSkulls, zeroPage } from '../support/owner';
import { describeWith } from '../support/programs';
import { prepareTable } from '../support/tables';

const [GAME] = GAMES;

const codesIn = (file: string) =>
  inStore(file, (store) => store.prepare('select code from tables').all()).map(({ code }) => code);
const versionIn = (file: string) =>
  inStore(file, (store) => store.prepare('select * from store_version').get().version);

async function folderWithTable(dataFolder = newFolder()) {
  return { dataFolder, ...(await prepareTable({ dataFolder }, { game: GAME, players: ['Ann', 'Bo'] })) };
}

test('a server backs up when the last backup is a day old, and keeps the latest few', async () => {
  const { dataFolder, code } = await folderWithTable();
  const BACKUP_DIR = newFolder();
  const earlier = ['01', '02', '03'].map((day) => `daily-2001-01-${day}T030000Z.sqlite`);
  for (const name of [...earlier, `${earlier[2]}.7.partial`, 'mine.sqlite']) {
    writeFileSync(joinPath(BACKUP_DIR, name), '');
    utimesSync(joinPath(BACKUP_DIR, name), 0, 0);
  }
  const server = await serve({ DATA_DIR: dataFolder, BACKUP_DIR, KEEP_BACKUPS: '2' });
  await until(() => server.log().includes('Backed up the store'));

  const names = readdirSync(BACKUP_DIR).sort();
  expect(names).toEqual([earlier[2], expect.stringMatching(/^daily-.*Z\.sqlite$/), 'mine.sqlite']);
  expect(codesIn(joinPath(BACKUP_DIR, names[1]))).toEqual([code]);
  expect(statSync(joinPath(BACKUP_DIR, names[1])).mode & 0o077).toBe(0);
});

test('a damaged store is not backed up over a good backup', async () => {
  const { dataFolder, code } = await folderWithTable();
  const file = joinPath(newFolder(), 'backup.sqlite');
  await backUp(dataFolder, file);
  zeroPage(sqliteFile(dataFolder), 'matches');

  await expect(backUp(dataFolder, file)).rejects.toThrow('No backup was made');
  expect(codesIn(file)).toEqual([code]);
});

describe('an older store', () => {
  const upgrade = async (settings: Record<string, string>) =>
    (await takeStore(readSettings(settings), pino({ level: 'silent' }))).close();

  test('is backed up once, as it was before its migration', async () => {
    const DATA_DIR = releasedFolder();
    await upgrade({ DATA_DIR });
    await upgrade({ DATA_DIR });

    const names = readdirSync(joinPath(DATA_DIR, 'backups'));
    const backup = joinPath(DATA_DIR, 'backups', names[0]);
    expect(names).toEqual([expect.stringMatching(/^before-upgrade-/)]);
    expect([backup, sqliteFile(DATA_DIR)].map(versionIn)).toEqual([1, MIGRATIONS.length]);
    expect(codesIn(backup)).toEqual(codesIn(sqliteFile(DATA_DIR)));
  });

  test('is not migrated if it cannot be backed up, unless backups are off', async () => {
    const DATA_DIR = releasedFolder();
    const BACKUP_DIR = joinPath(sqliteFile(DATA_DIR), 'not-a-folder');
    await expect(upgrade({ DATA_DIR, BACKUP_DIR })).rejects.toThrow(/is backed up first.*set BACKUP_DIR/);
    expect(versionIn(sqliteFile(DATA_DIR))).toBe(1);

    await upgrade({ DATA_DIR, BACKUP_DIR, KEEP_BACKUPS: '0' });
    expect(versionIn(sqliteFile(DATA_DIR))).toBe(MIGRATIONS.length);
  });

  test('is not migrated under an older server, which takes no lock', async () => {
    const DATA_DIR = releasedFolder();
    const older = new DatabaseSync(sqliteFile(DATA_DIR));
    older.exec('pragma journal_mode = WAL; select * from store_version');
    const outcome = await threeSkulls(['migrate'], { DATA_DIR }).finally(() => older.close());
    expect(outcome).toEqual(failedWith(/such as an older server/));
  });
});

describe('restore', () => {
  test('is refused while serving; after a crash it puts the backup back, and keeps all that it replaces', async () => {
    const server = await serve();
    const DATA_DIR = server.dataFolder;
    const { bo, code, tokens } = await midMatch(server, GAME);
    const before = placeOf(bo);
    const file = joinPath(newFolder(), 'backup.sqlite');
    await threeSkulls(['backup', '-'], { DATA_DIR }, ['sh', '-c', `"$@" > '${file}'`, 'sh']);
    await answer(bo);
    const later = await open(server, { game: GAME });

    expect(await threeSkulls(['restore', file], { DATA_DIR })).toEqual(failedWith(/server is already using/));
    await Promise.all([bo.close(), server.halt('SIGKILL')]);
    const { stdout } = await threeSkulls(['restore', '-'], { DATA_DIR }, ['sh', '-c', `"$@" < '${file}'`, 'sh']);
    const kept = /is kept in (.*)\.\n/.exec(stdout)![1];
    expect(codesIn(sqliteFile(kept)).sort()).toEqual([code, later.code].sort());

    await server.restart();
    expect(placeOf(await join(server, code, { token: tokens[1] }))).toEqual(before);
    expect((await ask(server, `api/tables/${later.code}`)).status).toBe(404);
  });

  test.each<[string, (file: string) => unknown, RegExp]>([
    ['empty', (file) => writeFileSync(file, ''), /is not a backup/],
    ['some other file', (file) => writeFileSync(file, 'Dear diary. '.repeat(100)), /is not a backup/],
    ['damaged', (file) => zeroPage(file, 'matches'), /is damaged/],
    ['newer', (file) => inStore(file, (store) => store.exec('update store_version set version = 999')), /is newer/],
  ])('changes nothing if the backup is %s', async (_fault, spoil, words) => {
    const { dataFolder } = await folderWithTable();
    const file = joinPath(newFolder(), 'backup.sqlite');
    await backUp(dataFolder, file);
    spoil(file);
    const before = readFileSync(sqliteFile(dataFolder));

    await expect(restore(dataFolder, () => createReadStream(file))).rejects.toThrow(words);
    expect(readFileSync(sqliteFile(dataFolder)).equals(before)).toBe(true);
    expect(readdirSync(dataFolder).sort()).toEqual(['three-skulls.lock', 'three-skulls.sqlite']);
  });

  test.each([0, 9000])('replaces a store that is %i bytes of rubbish', async (bytes) => {
    const { dataFolder, code } = await folderWithTable();
    const file = joinPath(newFolder(), 'backup.sqlite');
    await backUp(dataFolder, file);
    writeFileSync(sqliteFile(dataFolder), 'x'.repeat(bytes));

    const { replaced } = await restore(dataFolder, () => createReadStream(file));
    expect([statSync(sqliteFile(replaced!)).size, codesIn(sqliteFile(dataFolder))]).toEqual([bytes, [code]]);
  });
});

describeWith(['mount'], 'on a small disk of its own', () => {
  const disk = joinPath(newFolder(), 'disk');
  beforeAll(() => {
    mkdirSync(disk);
    return mustRun(['mount', '-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', disk]);
  });
  afterEach(() => mustRun(['umount', '--lazy', disk]));

  test('a backup leaves the room to the games, and the health check says when there is none', async () => {
    const { code, tokens } = await folderWithTable(disk);
    const server = await serve({ DATA_DIR: disk, KEEP_BACKUPS: '1' });
    await until(() => /The daily backup failed/.test(server.log()));
    expect(server.log()).toMatch(/it needs \d+ MB free, and the disk has 3/);
    expect(readdirSync(joinPath(disk, 'backups'))).toEqual([]);
    const ann = await join(server, code, { token: tokens[0] });
    expect(await healthOf(server)).toBe('200 ok');

    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(joinPath(disk, 'film'), Buffer.alloc(bavail * bsize));
    await until(async () => (await healthOf(server)) === '503 store-unavailable');
    await until(() => server.log().includes('disk is full'));

    rmSync(joinPath(disk, 'film'));
    await until(async () => (await healthOf(server)) === '200 ok');
    await ann.say('Room at last');
  });
});
