import { closeSync, copyFileSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { sqliteFile } from '../../server/src/store/sqlite';
import { run, scratchFolders } from './command';
import { BUILD, startServer, type TestServer } from './server';

// For tests that do what a server's owner does: start servers, run commands, and handle the store's files.

const PAGE_BYTES = 4096;

export const COMMAND = [process.execPath, join(BUILD, 'cli.js')];
export const newFolder = scratchFolders();

const servers: TestServer[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

/** A server that is stopped when the test ends. */
export async function serve(settings: Record<string, string> = {}) {
  const server = await startServer(settings);
  servers.push(server);
  return server;
}

export function threeSkulls(words: string[], settings: Record<string, string>, before: string[] = []) {
  const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', DATA_DIR: newFolder(), ...settings };
  return run([...before, ...COMMAND, ...words], { env, timeout: 50_000 });
}

/** The settings with which a command finds a server's store. */
export function settingsOf({ dataFolder, databaseUrl = '', url }: TestServer) {
  return { DATA_DIR: dataFolder, DATABASE_URL: databaseUrl, PORT: new URL(url).port };
}

/** It failed with this one line, and no stack. */
export const failedWith = (sentence: RegExp) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${sentence.source}[^\\n]*\\n$`)),
});

export function inStore<Value>(file: string, use: (store: DatabaseSyncInstance) => Value) {
  const store = new DatabaseSync(file, { timeout: 5000 });
  try {
    return use(store);
  } finally {
    store.close();
  }
}

/** A data folder with a store that the first release has played at. */
export function releasedFolder() {
  const dataFolder = newFolder();
  copyFileSync('tests/fixtures/1.0.0/played-tables.sqlite', sqliteFile(dataFolder));
  return dataFolder;
}

/** Zeroes the last page of a kind that belongs to a table or an index, as a failing disk might. */
export function zeroPage(file: string, name: string, kind: 'leaf' | 'overflow' = 'leaf') {
  const { pageno } = inStore(file, (store) => {
    store.exec('pragma wal_checkpoint(truncate)');
    return store
      .prepare('select pageno from dbstat where name = ? and pagetype = ? order by path desc')
      .get(name, kind);
  });
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (pageno - 1) * PAGE_BYTES);
  closeSync(handle);
}
