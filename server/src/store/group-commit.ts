import { itemAt } from '@three-skulls/shared/engine/lists';
import type { SqliteStatement } from 'kysely';
import type { Backend, Statement } from './backend';
import { faultKindOf, type FaultListener } from './faults';
import { LOCK_PATIENCE_MS, LOCK_RETRY_MS, type Connection } from './sqlite-driver';
import { ClaimLost } from './store';

/**
 * Every table waits while the disk does. So when several are writing, each commit is followed by a rest this many times
 * as long, in which writes gather. A table that is alone never waits.
 */
const REST_PER_COMMIT = 4;
/** Less than a frame on screen. */
const MAX_REST_MS = 8;

interface WaitingWrite {
  readonly statements: readonly Statement[];
  readonly table: string;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  /** Set once it has met another program's lock. */
  readonly giveUpAt?: number;
}

export type Prepare = (sql: string) => SqliteStatement;

/** Writes that are waiting share one transaction, and so one wait for the disk. */
export function groupCommits(
  connection: Connection,
  prepare: Prepare,
  onFault: FaultListener,
): Pick<Backend, 'commit'> & { flush: () => void } {
  let waiting: WaitingWrite[] = [];
  let last = { restUntil: 0, table: '' };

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
      for (const write of writes) {
        if (faultKindOf(error) === 'locked') waitForLock(write, error);
        // All were rolled back. Tried alone, only those at fault fail.
        else if (writes.length > 1) commitTogether([write]);
        else fail(write, error);
      }
    }
  }

  function waitForLock(write: WaitingWrite, error: unknown): void {
    const { giveUpAt = performance.now() + LOCK_PATIENCE_MS } = write;
    if (performance.now() > giveUpAt) fail(write, error);
    else if (waiting.push({ ...write, giveUpAt }) === 1) setTimeout(flush, LOCK_RETRY_MS);
  }

  function fail(write: WaitingWrite, error: unknown): void {
    onFault(error);
    write.reject(error);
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
    const began = performance.now();
    commitTogether(writes);
    const ended = performance.now();
    const restUntil = ended + Math.min(MAX_REST_MS, (ended - began) * REST_PER_COMMIT);
    last = { restUntil, table: writes.length === 1 ? itemAt(writes, 0).table : '' };
  }

  function flushSoon(table: string): void {
    const delay = last.restUntil - performance.now();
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
