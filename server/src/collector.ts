import { setFlagsFromString } from 'node:v8';

/** With fewer tables than this, a full collection is over before anyone could notice. */
const MANY_TABLES = 200;
const CHECK_MS = 1000;
const WHEN_BUSY = ['--no-incremental-marking-task', '--heap-growing-percent=200'];
const V8_DEFAULTS = ['--incremental-marking-task', '--heap-growing-percent=0'];

/**
 * V8 tries to finish a full garbage collection in half a second, and when its helper thread falls behind it takes the
 * time from ours: on a large heap, moves then queue for a fifth of a second. Without its marking tasks it lets the
 * helper take as long as it needs, and a heap that may treble is collected once a minute and not six times. Both cost
 * memory, so they hold only while many tables are loaded. Returns a function that stops this.
 */
export function paceCollector(countTables: () => number): () => void {
  let wasBusy = false;
  const timer = setInterval(() => {
    const isBusy = countTables() >= MANY_TABLES;
    if (isBusy !== wasBusy) for (const flag of isBusy ? WHEN_BUSY : V8_DEFAULTS) setFlagsFromString(flag);
    wasBusy = isBusy;
  }, CHECK_MS);
  return () => clearInterval(timer);
}
