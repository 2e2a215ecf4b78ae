import { language } from '../text/catalogue';
import { LANGUAGE_CHOSEN } from './language';
import { navigate, path, siteUrl } from './navigation';

/** Long enough for a page to have fetched the code that it draws with. */
const SETTLE_MS = 2000;

/** There is none over plain HTTP, or under `npm run dev`. */
export const hasServiceWorker: boolean = import.meta.env.PROD && 'serviceWorker' in navigator;

export async function startServiceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`${siteUrl}service-worker.js`);
  return navigator.serviceWorker.ready;
}

/** When a notification is tapped, the worker sends the path of its table. */
export function followNotifications(): void {
  if (!hasServiceWorker) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<string>) => data === path.peek() || navigate(data);
}

/**
 * Once the page is idle, has the worker fetch what opens with no signal, and the words for notifications. If that
 * fails, the next visit tries again.
 */
export function prepareForOffline(): void {
  if (!hasServiceWorker) return;
  const ask = (): void =>
    void startServiceWorker().then(
      ({ active }) => active?.postMessage({ language: language.peek() }),
      () => undefined,
    );
  // Safari has no idle callback.
  const whenIdle = (): unknown => ('requestIdleCallback' in globalThis ? requestIdleCallback(ask) : ask());
  for (const event of ['load', 'online']) addEventListener(event, () => setTimeout(whenIdle, SETTLE_MS));
  addEventListener(LANGUAGE_CHOSEN, ask);
}
