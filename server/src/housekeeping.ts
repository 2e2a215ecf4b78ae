import type { Logger } from 'pino';
import type { Database } from './store/schema';
import { sweep, type Retention } from './store/sweep';

const SWEEP_INTERVAL_MS = 60 * 60 * 1000;

/** Deletes abandoned tables now and every hour, until the function that it returns is called. */
export function startHousekeeping(database: Database, retention: Retention, log: Logger): () => void {
  async function sweepNow(): Promise<void> {
    try {
      const tables = await sweep(database, retention);
      if (tables > 0) log.info({ tables }, 'Deleted abandoned tables');
    } catch (error) {
      log.warn({ err: error }, 'Abandoned tables could not be deleted');
    }
  }

  void sweepNow();
  const timer = setInterval(() => void sweepNow(), SWEEP_INTERVAL_MS);
  return () => clearInterval(timer);
}
