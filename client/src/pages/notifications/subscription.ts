import { signal } from '@preact/signals';
import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { PushAddress } from '@three-skulls/shared/protocol/push';
import { callApi } from '../../connection/api';
import type { TableConnection } from '../../connection/table-connection';
import { siteUrl } from '../../ui/browser/navigation';
import { hasServiceWorker, startServiceWorker } from '../../ui/browser/service-worker';
import type { TableSession } from '../parts/session';
import { tabGuestAt } from '../parts/tab-guest';
import { rememberChoice } from './choices';

/** With no internet, a browser may never answer. */
const MAX_SUBSCRIBE_MS = 15_000;
const PUBLIC_ORIGIN = /^https:\/\/[a-z0-9-]+(\.[a-z0-9-]+)+(:\d+)?$/;

/** What rules notifications out before they are tried. */
type Obstacle = 'borrowed' | 'plainHttp' | 'homeScreen' | 'unsupported' | 'denied';
/** Why a try failed. Another may work. */
type Failure = 'denied' | 'unanswered' | 'noService' | 'unknownService';

const lastFailure = signal<Failure | null>(null);

export function obstacleAt({ connection, lender }: TableSession): Obstacle | null {
  if (lender || tabGuestAt(connection.code)) return 'borrowed';
  if (!isSecureContext) return 'plainHttp';
  // Only Apple's browsers have `standalone`, and on a phone they give push only to an app on the home screen.
  if (!('PushManager' in globalThis) && 'standalone' in navigator && !navigator.standalone) return 'homeScreen';
  if (!hasServiceWorker || !('PushManager' in globalThis) || !('Notification' in globalThis)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

/** Why this device is not notified, if that is not by choice. */
export function troubleAt(session: TableSession): Obstacle | Failure | null {
  const failure = lastFailure.value;
  return obstacleAt(session) ?? failure;
}

export function isNotified(session: TableSession): boolean {
  const isAskedFor = session.connection.devices.some(({ current, notify }) => current && notify);
  return isAskedFor && obstacleAt(session) === null && Notification.permission === 'granted';
}

/** Call it straight from a tap, or the browser will not ask. Returns whether it worked; `troubleAt` says why not. */
export async function turnOn(connection: TableConnection): Promise<boolean> {
  const permission = await Notification.requestPermission();
  if (permission === 'granted') await subscribe(connection);
  else lastFailure.value = permission === 'denied' ? 'denied' : 'unanswered';
  if (lastFailure.value === null) rememberChoice(connection.code, true);
  return lastFailure.value === null;
}

/** The browser's subscription stays, since all its tables share it. */
export async function turnOff(connection: TableConnection): Promise<void> {
  rememberChoice(connection.code, false);
  await connection.setNotifications(null);
}

/** Gives the table this browser's present address. It asks nothing of the person. */
export async function subscribe(connection: TableConnection): Promise<void> {
  const { key } = await callApi<{ key: string }>(siteUrl, 'api/push');
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, MAX_SUBSCRIBE_MS, null));
  const address = await Promise.race([addressFor(key).catch(() => null), timeout]);
  lastFailure.value = address ? await giveAddress(connection, address) : 'noService';
}

async function giveAddress(connection: TableConnection, address: PushAddress): Promise<Failure | null> {
  try {
    await connection.setNotifications(address, PUBLIC_ORIGIN.test(origin) ? origin : undefined);
    return null;
  } catch (error) {
    if (isRefusal(error, 'unknown-push-service')) return 'unknownService';
    throw error;
  }
}

async function addressFor(serverKey: string): Promise<PushAddress | null> {
  const { pushManager } = await startServiceWorker();
  const earlier = await pushManager.getSubscription();
  // A server with a new store has a new key, and a browser subscribes with only one key at a time.
  if (earlier && keyOf(earlier) !== serverKey) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
  const { endpoint, keys: { p256dh, auth } = {} } = subscription.toJSON();
  return endpoint && p256dh && auth ? { endpoint, keys: { p256dh, auth } } : null;
}

/** In base64url, as the server gives it. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
