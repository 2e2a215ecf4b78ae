import { setFlagsFromString } from 'node:v8';

/** With fewer tables than this, a full collection is over before anyone could notice. */
const MANY_TABLES = 200;
const CHECK_MS = 1000;

/**
 * V8 tries to finish a full garbage collection in half a second, and when its helper thread falls behind it takes the
 * time from ours: on a large heap, moves then queue for a fifth of a second. Without its marking tasks it lets the
 * helper take as long as it needs. But those tasks are also how an idle process gives memory back, so they are off
 * only while many tables are loaded. Returns a function that stops this.
 */
export function paceCollector(countTables: () => number): () => void {
  let wasBusy = false;
  const timer = setInterval(() => {
    const isBusy = countTables() >= MANY_TABLES;
    if (isBusy !== wasBusy) setFlagsFromString(isBusy ? '--no-incremental-marking-task' : '--incremental-marking-task');
    wasBusy = isBusy;
  }, CHECK_MS);
  return () => clearInterval(timer);
}
