import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, type SqliteStatement } from 'kysely';
import type { Backend } from './backend';
import type { FaultListener } from './faults';
import { groupCommits, type Prepare } from './group-commit';
import type { Schema } from './schema';
import { patientDialect } from './sqlite-dialect';
import { openConnection, withConnection, type Connection } from './sqlite-driver';

const MAX_PREPARED_STATEMENTS = 200;

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'three-skulls.sqlite');
}

export async function openSqlite(file: string, onFault: FaultListener = () => undefined): Promise<Backend> {
  const connection = await connect(file);
  const prepare = rememberStatements(connection);
  const forKysely = {
    prepare,
    close: () => connection.close(),
    get inTransaction() {
      return connection.isTransaction;
    },
  };
  const database = new Kysely<Schema>({ dialect: patientDialect(forKysely, onFault) });
  const { commit, flush } = groupCommits(connection, prepare, onFault);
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

/** It appears whole or not at all, so a store of no bytes is never one of our making. */
async function create(file: string): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.new`;
  try {
    // The file holds the seeds of running matches, so it is made for its owner's eyes only.
    writeFileSync(draft, '', { mode: 0o600 });
    await withConnection(draft, {}, (connection) => connection.exec('pragma journal_mode = WAL'));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

async function connect(file: string): Promise<Connection> {
  if (!existsSync(file)) await create(file);
  const connection = await openConnection(file);
  try {
    connection.exec('pragma journal_mode = WAL');
    connection.exec('pragma synchronous = FULL');
    // Every table waits while the log is copied into the file. At the usual 1,000 pages that takes 20 ms.
    connection.exec('pragma wal_autocheckpoint = 250');
    // On macOS a plain fsync stops at the drive's cache.
    connection.exec('pragma fullfsync = ON');
    connection.exec('pragma foreign_keys = ON');
    // On a read-only root there is nowhere for a temporary file.
    connection.exec('pragma temp_store = MEMORY');
    // From here on, waiting for a lock is our own job, and is done without stopping the process.
    connection.exec('pragma busy_timeout = 0');
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function rememberStatements(connection: Connection): Prepare {
  const prepared = new Map<string, SqliteStatement>();
  return (sql) => {
    const known = prepared.get(sql);
    if (known) return known;
    if (prepared.size >= MAX_PREPARED_STATEMENTS) prepared.clear();
    const statement = prepareForKysely(connection, sql);
    prepared.set(sql, statement);
    return statement;
  };
}

function prepareForKysely(connection: Connection, sql: string): SqliteStatement {
  const statement = connection.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters): unknown[] => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}
