import { Kysely, PostgresDialect } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import type { Backend, Statement } from './backend';
import type { Schema } from './schema';
import { ClaimLost } from './store';

const CONNECT_TIMEOUT_MS = 5000;
const STATEMENT_TIMEOUT_MS = 15_000;
/** A process that freezes inside a transaction holds its table's row, and so its successor, for no longer than this. */
const IDLE_TRANSACTION_TIMEOUT_MS = 3000;

/** PostgreSQL itself flushes concurrent commits together, so each write simply takes a connection of the pool. */
export async function openPostgres(url: string): Promise<Backend> {
  const { Pool, TypeOverrides, types } = await import('pg');
  const parsers = new TypeOverrides();
  // Times and counts are far below 2^53.
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    types: parsers,
    application_name: 'three-skulls',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_TIMEOUT_MS,
  });
  // A connection that breaks is dropped from the pool, and any query on it rejects. Unheard, it would end the process.
  const ignore = () => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));

  return {
    dialect: 'postgres',
    database: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }),
    commit: (statements) => commit(pool, statements),
    close: () => pool.end(),
  };
}

async function commit(pool: Pool, statements: readonly Statement[]): Promise<void> {
  const client = await pool.connect();
  const needsTransaction = statements.length > 1;
  try {
    if (needsTransaction) await client.query('begin');
    for (const statement of statements) await run(client, statement);
    if (needsTransaction) await client.query('commit');
    client.release();
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}

async function run(client: PoolClient, { sql, parameters, checksClaim }: Statement): Promise<void> {
  const { rowCount } = await client.query(sql, [...parameters]);
  if (checksClaim && rowCount === 0) throw new ClaimLost();
}
