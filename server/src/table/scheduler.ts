import type { Logger } from 'pino';
import { dueTables, HEARTBEAT_MS, keepHeartbeat, MAX_SILENCE_MS, retryLater } from '../store/schedules';
import type { Database } from '../store/schema';

const TABLES_AT_ONCE = 100;
/** A table that has just been woken needs a moment to store its next deadline. */
const MIN_PAUSE_MS = 250;
const RETRY_MS = 30_000;

/**
 * Wakes each slow table when its stored deadline comes; the table does the rest. Waiting tables cost only their rows:
 * this looks at the first few by an index. Every process of a cluster runs it, and a table wakes in only one of them.
 * Resolves with a function that stops it.
 */
export async function startScheduler(
  database: Database,
  wake: (code: string) => Promise<unknown>,
  log: Logger,
): Promise<() => void> {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  /** Gives the time until it is next needed. */
  async function wakeDue(): Promise<number> {
    await keepHeartbeat(database, HEARTBEAT_MS / 2, MAX_SILENCE_MS);
    const soon = await dueTables(database, Date.now() + HEARTBEAT_MS, TABLES_AT_ONCE);
    for (const { table_code: code, due_at: at } of soon) {
      const waitMs = (at ?? 0) - Date.now();
      if (waitMs > 0 || stopped) return waitMs;
      await wake(code).catch((error: unknown) => {
        log.warn({ err: error }, 'A table could not be woken for its deadline, and will be tried again');
        return retryLater(database, code, Date.now() + RETRY_MS);
      });
    }
    return soon.length > 0 ? 0 : HEARTBEAT_MS;
  }

  async function run(): Promise<void> {
    // The health check reports a store that is down.
    const waitMs = await wakeDue().catch(() => HEARTBEAT_MS);
    if (!stopped) timer = setTimeout(() => void run(), Math.max(waitMs, MIN_PAUSE_MS));
  }

  // However short the time since the last note, this process was not there for it.
  await keepHeartbeat(database, 0, 0);
  void run();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
