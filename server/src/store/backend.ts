import type { CompiledQuery } from 'kysely';
import type { Database } from './schema';

export type Dialect = 'sqlite' | 'postgres';

export interface Statement extends Pick<CompiledQuery, 'sql' | 'parameters'> {
  /** It matches no row unless the writer's claim still holds, and then the whole write fails with `ClaimLost`. */
  readonly checksClaim?: true;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly dialect: Dialect;
  readonly database: Database;
  /** Runs the statements as one transaction, and resolves once that is durable. */
  readonly commit: (statements: readonly Statement[], table: string) => Promise<void>;
  readonly close: () => Promise<void>;
}
