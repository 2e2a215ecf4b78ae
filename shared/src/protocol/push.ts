/** A browser's `PushSubscription`, as its `toJSON()` gives it. `GET api/push` gives the `{ key }` to subscribe with. */
export interface PushAddress {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** `call` is the host calling the table together. */
export type AlertKind = 'move' | 'deadline' | 'result' | 'call';

/** All that a notification holds. The service worker puts it into words. */
export interface Alert {
  readonly kind: AlertKind;
  readonly code: string;
  readonly title: string;
  readonly game: string;
  /** When the clock runs out, by the server's clock; `null` where none is running. */
  readonly endsAt: number | null;
}

/** Those of Chrome and its kin, Firefox, Safari and Edge. `*.` stands for any subdomain. */
export const PUSH_SERVICES: readonly string[] = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

/** A host, and any port but the usual one. It allows nothing that two readers of an address could take differently. */
const HTTPS_ADDRESS = /^https:\/\/(?<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)\/[\x21-\x7e]*$/;

/** An address comes from a browser, so unchecked it would let anyone make the server post to any host. */
export function isPushService(endpoint: string, services: readonly string[]): boolean {
  const host = HTTPS_ADDRESS.exec(endpoint)?.groups?.host;
  if (host === undefined) return false;
  return services.some((service) => (service.startsWith('*.') ? host.endsWith(service.slice(1)) : host === service));
}
