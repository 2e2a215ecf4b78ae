import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresDialect, PostgresDriver } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import type { Backend, Statement } from './backend';
import type { FaultListener } from './faults';
import type { Schema } from './schema';
import { ClaimLost } from './store';

const TIMEOUT_MS = 5000;
/** A process that freezes or is cut off inside a transaction keeps its table's row locked for no longer than this. */
const IDLE_TRANSACTION_TIMEOUT_MS = 3000;

interface PostgresOptions {
  readonly queryTimeoutMs?: number;
  readonly onFault?: FaultListener;
}

/** PostgreSQL itself flushes concurrent commits together, so each write simply takes a connection of the pool. */
export async function openPostgres(url: string, options: PostgresOptions = {}): Promise<Backend> {
  const { queryTimeoutMs = TIMEOUT_MS, onFault } = options;
  const { Pool, TypeOverrides, types } = await import('pg');
  const parsers = new TypeOverrides();
  // Times and counts are far below 2^53.
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    types: parsers,
    application_name: 'three-skulls',
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
  });
  // A connection that breaks is dropped from the pool, and any query on it rejects. Its error event needs a listener.
  const ignore = () => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  dropSilentConnections(pool, queryTimeoutMs);

  // These limits are set in each transaction, because PgBouncer refuses them as start-up parameters.
  const begin = `begin;
    set local statement_timeout = ${queryTimeoutMs};
    set local idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_TIMEOUT_MS}`;
  return {
    dialect: 'postgres',
    database: new Kysely<Schema>({
      dialect: dialectFor(pool, begin),
      log: (event) => (event.level === 'error' ? onFault?.(event.error) : undefined),
    }),
    commit: (statements) => commit(pool, begin, statements, onFault),
    close: () => pool.end(),
  };
}

/**
 * Closes a connection that is in use and has been silent for too long, which fails its query. The idle ones go with it:
 * after a failover they are all dead, and each would cost another timeout. pg's own `query_timeout` closes none.
 */
function dropSilentConnections(pool: Pool, timeoutMs: number): void {
  const idle = new Set<Socket>();
  function drop(silent: Socket): void {
    const error = Object.assign(new Error(`PostgreSQL did not answer in ${timeoutMs} ms`), { code: 'ETIMEDOUT' });
    for (const socket of [silent, ...idle]) socket.destroy(error);
  }
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket.on('timeout', () => drop(socket)).on('close', () => idle.delete(socket));
  });
  pool.on('acquire', (client) => idle.delete(socketOf(client).setTimeout(timeoutMs)));
  pool.on('release', (_error, client) => {
    const socket = socketOf(client).setTimeout(0);
    if (!socket.destroyed) idle.add(socket);
  });
}

function socketOf({ connection: { stream } }: PoolClient): Socket {
  if (stream instanceof Socket) return stream;
  throw new Error('The PostgreSQL driver is not using a socket.');
}

/** Kysely's dialect, with our own statement to begin a transaction. */
function dialectFor(pool: Pool, begin: string): PostgresDialect {
  const driver = new PostgresDriver({ pool });
  driver.beginTransaction = async (connection) => void (await connection.executeQuery(CompiledQuery.raw(begin)));
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => driver });
}

/** Even one statement gets a transaction. Otherwise, held up in the network, it could land after we had given it up. */
async function commit(
  pool: Pool,
  begin: string,
  statements: readonly Statement[],
  onFault?: FaultListener,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(begin);
    for (const { sql, parameters, checksClaim } of statements) {
      const { rowCount } = await client.query(sql, [...parameters]);
      if (checksClaim && rowCount === 0) throw new ClaimLost();
    }
    await client.query('commit');
    client.release();
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    onFault?.(error);
    throw error;
  }
}
