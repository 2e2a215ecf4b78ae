import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
} from 'kysely';
import { faultKindOf, type FaultListener } from './faults';
import { LOCK_PATIENCE_MS, LOCK_RETRY_MS } from './sqlite-driver';

/**
 * Kysely's dialect, but for how it meets another program's write lock. SQLite's own way of waiting stops the whole
 * process. Here a write steps aside and tries again, so reads and sockets go on meanwhile.
 */
export function patientDialect(database: SqliteDatabase, onFault: FaultListener): SqliteDialect {
  const shared = new SqliteDriver({ database });
  const driver: Driver = {
    init: () => shared.init(),
    destroy: () => shared.destroy(),
    acquireConnection: () => Promise.resolve(new Turn(shared, onFault)),
    releaseConnection: (turn: Turn) => turn.release(),
    beginTransaction: (turn: Turn) => turn.begin(),
    commitTransaction: (turn) => shared.commitTransaction(turn),
    rollbackTransaction: (turn) => shared.rollbackTransaction(turn),
  };
  return Object.assign(new SqliteDialect({ database }), { createDriver: () => driver });
}

/** One query's or one transaction's use of the only connection. */
class Turn implements DatabaseConnection {
  private held: DatabaseConnection | null = null;

  constructor(
    private readonly shared: SqliteDriver,
    private readonly onFault: FaultListener,
  ) {}

  /** It takes the write lock at once, so that no later statement of the transaction can meet another's. */
  async begin(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      return await (this.held ? this.held.executeQuery<Row>(query) : this.executeFirst<Row>(query));
    } catch (error) {
      this.onFault(error);
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('A stream would keep the only connection from every table.');
  }

  async release(): Promise<void> {
    if (!this.held) return;
    this.held = null;
    await this.shared.releaseConnection();
  }

  private async executeFirst<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
    for (;;) {
      this.held = await this.shared.acquireConnection();
      try {
        return await this.held.executeQuery<Row>(query);
      } catch (error) {
        await this.release();
        if (faultKindOf(error) !== 'locked' || performance.now() > giveUpAt) throw error;
      }
      await sleep(LOCK_RETRY_MS);
    }
  }
}
