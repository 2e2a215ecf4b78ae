import { isObject } from '@three-skulls/shared/engine/json';
import { fetchText } from '../../connection/api';
import { siteUrl } from './navigation';

const RETRY_MS = 1000;
/** A file that never arrives, as when a proxy blocks it, must not have the page reloading for ever. */
const MAX_RELOADS = { count: 3, withinMs: 300_000 };

const failedDownloads = new WeakSet<Error>();
addEventListener('vite:preloadError', ({ payload }) => failedDownloads.add(payload));

/** Whether this is the failure of an `import()`. Each browser words that in its own way. */
export function isMissingCode(error: unknown): boolean {
  return error instanceof Error && failedDownloads.has(error);
}

/**
 * Reloads the page as soon as the server answers; the seat is kept. Importing again would not work: Chromium caches a
 * failed module, and after an upgrade the file has another name.
 */
export async function reloadWhenReachable(giveUp: AbortSignal): Promise<void> {
  while (!giveUp.aborted && !(await isReachable())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (!giveUp.aborted) reloadUnlessLooping();
}

/** Reloads the page, at another `address` if one is given, unless it has just reloaded itself several times. */
export function reloadUnlessLooping(address: string = location.href): void {
  const reloads = recentReloads();
  if (reloads.length >= MAX_RELOADS.count) return;
  history.replaceState({ reloads: [...reloads, Date.now()] }, '', address);
  location.reload();
}

function isReachable(): Promise<boolean> {
  return fetchText(siteUrl, 'api/site').then(
    () => true,
    () => false,
  );
}

/**
 * The times of recent reloads. They are kept in the history entry, which survives a reload even if storage is blocked.
 */
function recentReloads(): unknown[] {
  const state: unknown = history.state;
  const times: unknown[] = isObject(state) && Array.isArray(state.reloads) ? state.reloads : [];
  return times.filter((time) => Date.now() - Number(time) < MAX_RELOADS.withinMs);
}
