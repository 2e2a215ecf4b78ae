import type { Page } from 'playwright-core';
import { SCREENS } from './browser';
import { until } from './clients';

export const PHONE_WITH_WORKER = { ...SCREENS.phone, serviceWorkers: 'allow' } as const;

/** Every address in the service worker's cache. */
export function cachedAddresses(page: Page) {
  return page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => name.includes(':offline:'));
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
}

/** Waits until the cache holds the build that this page is of. The page is the last thing to be put there. */
export function readyForOffline(page: Page) {
  return until(() =>
    page.evaluate(async () => {
      const build = document.querySelector<HTMLMetaElement>('meta[name=build]')!.content;
      const kept = await caches.match(document.baseURI, { ignoreVary: true });
      return (await kept?.text())?.includes(build);
    }),
  );
}
