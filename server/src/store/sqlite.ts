import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Backend } from './backend';
import { groupCommits, type Prepare } from './group-commit';
import type { Schema } from './schema';

const MOST_PREPARED_STATEMENTS = 200;

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'three-skulls.sqlite');
}

export function openSqlite(file: string): Backend {
  const connection = connect(file);
  const prepare = rememberStatements(connection);
  const database = new Kysely<Schema>({
    dialect: new SqliteDialect({
      database: {
        prepare,
        close: () => connection.close(),
        get inTransaction() {
          return connection.inTransaction;
        },
      },
    }),
  });
  const { commit, flush } = groupCommits(connection, prepare);
  return {
    dialect: 'sqlite',
    database,
    commit,
    async close() {
      flush();
      await database.destroy();
    },
  };
}

function connect(file: string): Sqlite.Database {
  mkdirSync(dirname(file), { recursive: true });
  // The file holds the seeds of running matches, so it is made for its owner's eyes only.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const connection = new Sqlite(file);
  try {
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    // Every table waits while the log is copied into the file. At the usual 1,000 pages that takes 20 ms.
    connection.pragma('wal_autocheckpoint = 250');
    // On macOS a plain fsync stops at the drive's cache.
    connection.pragma('fullfsync = ON');
    connection.pragma('foreign_keys = ON');
    // On a read-only root there is nowhere for a temporary file.
    connection.pragma('temp_store = MEMORY');
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function rememberStatements(connection: Sqlite.Database): Prepare {
  const prepared = new Map<string, Sqlite.Statement>();
  return (sql) => {
    const known = prepared.get(sql);
    if (known) return known;
    if (prepared.size >= MOST_PREPARED_STATEMENTS) prepared.clear();
    const statement = connection.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  };
}
