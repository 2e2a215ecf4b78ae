// The installed icon counts the tables that wait for this person. Pages and the service worker both change the count,
// so the tables' codes are kept in a cache, which both can read.

const CACHE_NAME = 'three-skulls:icon-count';
/** Resolved against the site's address, in a page and in the worker alike. */
const KEY = 'waiting-tables';

export function setWaitingTables(codes: readonly string[]): Promise<void> {
  return change(() => codes);
}

export function markWaiting(code: string, isWaiting: boolean): Promise<void> {
  return change((codes) => [...codes.filter((other) => other !== code), ...(isWaiting ? [code] : [])]);
}

async function change(update: (codes: readonly string[]) => readonly string[]): Promise<void> {
  try {
    await navigator.locks.request(CACHE_NAME, async () => {
      const cache = await caches.open(CACHE_NAME);
      const kept = await (await cache.match(KEY))?.text();
      const codes = update(kept ? kept.split(' ') : []);
      await cache.put(KEY, new Response(codes.join(' ')));
      await navigator.setAppBadge(codes.length);
    });
  } catch {
    // Many browsers show no count, and none does over plain HTTP.
  }
}
