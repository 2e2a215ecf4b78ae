import type { Logger } from 'pino';
import type { Database } from './schema';

const CHECK_INTERVAL_MS = 2000;

export interface StoreHealth {
  /** Asks the store, unless it is already known to be down. */
  isUp(): Promise<boolean>;
  stop(): void;
}

/** Checks the store regularly, and logs when it stops answering and when it is back. */
export function watchStore(database: Database, log: Logger): StoreHealth {
  let up = true;
  let running: Promise<boolean> | null = null;

  async function query(): Promise<boolean> {
    try {
      await database.selectFrom('store_version').selectAll().execute();
      if (!up) log.info('The store answers again');
      up = true;
    } catch (error) {
      if (up) log.error({ err: error }, 'The store does not answer');
      up = false;
    }
    running = null;
    return up;
  }

  const check = () => (running ??= query());
  const timer = setInterval(() => void check(), CHECK_INTERVAL_MS);
  return { isUp: async () => up && check(), stop: () => clearInterval(timer) };
}
