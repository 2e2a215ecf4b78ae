import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { codeOf } from '../setup-error';
import type { Backend, Statement } from './backend';
import type { Schema } from './schema';
import { ClaimLost } from './store';

const MOST_PREPARED_STATEMENTS = 200;

interface WaitingWrite {
  readonly statements: readonly Statement[];
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

type Prepare = (sql: string) => Sqlite.Statement;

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

/** Writes that arrive in one turn of the event loop share one transaction, and so one wait for the disk. */
function groupCommits(connection: Sqlite.Database, prepare: Prepare): Pick<Backend, 'commit'> & { flush: () => void } {
  let waiting: WaitingWrite[] = [];

  function run({ sql, parameters, checksClaim }: Statement): void {
    const { changes } = prepare(sql).run(parameters);
    if (checksClaim && changes === 0) throw new ClaimLost();
  }

  const runAll = connection.transaction((statements: readonly Statement[]) => statements.forEach(run));

  function commitTogether(writes: readonly WaitingWrite[]): void {
    try {
      const statements = writes.flatMap((write) => write.statements);
      if (statements.length === 1) statements.forEach(run);
      else runAll.immediate(statements);
      for (const write of writes) write.resolve();
    } catch (error) {
      // All were rolled back. Tried alone, only those at fault fail. A lock would make each wait its turn in vain.
      const tryAlone = writes.length > 1 && codeOf(error) !== 'SQLITE_BUSY';
      for (const write of writes) {
        if (tryAlone) commitTogether([write]);
        else write.reject(error);
      }
    }
  }

  function flush(): void {
    if (waiting.length === 0) return;
    // Inside a transaction that Kysely has open, these writes would be acknowledged before they were durable.
    if (connection.inTransaction) {
      setImmediate(flush);
      return;
    }
    const writes = waiting;
    waiting = [];
    commitTogether(writes);
  }

  return {
    flush,
    commit: (statements) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ statements, resolve, reject }) === 1) setImmediate(flush);
      }),
  };
}
