import type { Page } from 'playwright-core';
import { SCREENS } from './browser';
import { until } from './clients';

export const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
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

/**
 * Hands the worker a push message, as its push service would, and waits until that has been shown. Chromium can drop a
 * notification if it is asked for the list while that one is on its way.
 */
export async function push(page: Page, alert: object) {
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const { registration } = self;
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    self.showing = new Promise((resolve) => {
      registration.showNotification = async (...details) => resolve(await show(...details));
    });
  });
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [one] }) => one && resolve(one.registrationId),
    ),
  );
  await devTools.send('ServiceWorker.enable');
  const message = {
    origin: new URL(page.url()).origin,
    registrationId: await registered,
    data: JSON.stringify(alert),
  };
  await devTools.send('ServiceWorker.deliverPushMessage', message);
  await worker.evaluate('showing');
}

/** The notifications on show, each as "title: body". */
export function shown(page: Page) {
  return page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.ready).getNotifications();
    return notifications.map(({ title, body }) => `${title}: ${body}`).sort();
  });
}
