import { itemAt } from '@three-skulls/shared/engine/lists';
import type { SqliteStatement } from 'kysely';
import { codeOf } from '../setup-error';
import type { Backend, Statement } from './backend';
import type { Connection } from './sqlite-driver';
import { ClaimLost } from './store';

/**
 * While several tables are writing, commits are at least this far apart. A wait for the disk costs more processor
 * time than all the rest of a move, and this is less than a frame on screen. A table that is alone never waits.
 */
const MIN_COMMIT_GAP_MS = 8;

interface WaitingWrite {
  readonly statements: readonly Statement[];
  readonly table: string;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

export type Prepare = (sql: string) => SqliteStatement;

/** Writes that are waiting share one transaction, and so one wait for the disk. */
export function groupCommits(
  connection: Connection,
  prepare: Prepare,
): Pick<Backend, 'commit'> & { flush: () => void } {
  let waiting: WaitingWrite[] = [];
  let last = { at: -Infinity, table: '' };

  function run({ sql, parameters, checksClaim }: Statement): void {
    const { changes } = prepare(sql).run(parameters);
    if (checksClaim && changes === 0) throw new ClaimLost();
  }

  function runAll(statements: readonly Statement[]): void {
    prepare('begin immediate').run([]);
    try {
      statements.forEach(run);
      prepare('commit').run([]);
    } finally {
      // After some faults, such as a full disk, SQLite has already rolled back.
      if (connection.isTransaction) prepare('rollback').run([]);
    }
  }

  function commitTogether(writes: readonly WaitingWrite[]): void {
    try {
      const statements = writes.flatMap((write) => write.statements);
      if (statements.length === 1) statements.forEach(run);
      else runAll(statements);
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
    if (connection.isTransaction) {
      setImmediate(flush);
      return;
    }
    const writes = waiting;
    waiting = [];
    commitTogether(writes);
    last = { at: performance.now(), table: writes.length === 1 ? itemAt(writes, 0).table : '' };
  }

  function flushSoon(table: string): void {
    const delay = last.at + MIN_COMMIT_GAP_MS - performance.now();
    if (delay > 1 && table !== last.table) setTimeout(flush, delay);
    else setImmediate(flush);
  }

  return {
    flush,
    commit: (statements, table) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ statements, table, resolve, reject }) === 1) flushSoon(table);
      }),
  };
}
