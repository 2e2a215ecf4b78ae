import { isPushService } from '@three-skulls/shared/protocol/push';
import type { Logger } from 'pino';
import {
  beginAttempt,
  dropSubscription,
  dueAlerts,
  finishAlert,
  keepPushKeys,
  type PushKeys,
  type WaitingAlert,
} from './store/outbox';
import type { Database } from './store/schema';

const ALERTS_AT_ONCE = 20;
const POLL_MS = 5000;
const SEND_TIMEOUT_MS = 10_000;
/** The wait after each attempt. Each is longer than an attempt can take, and after the last the alert is given up. */
const RETRY_MS = [12_000, 60_000, 600_000, 3_600_000];
/** How long a push service keeps an alert for a device that is off, where no deadline says. */
const KEEP_SECONDS = 86_400;
/** Push services want to know who is sending. This stands in for a site that has no public address. */
const NO_SITE = 'https://three-skulls.invalid';

export interface PushSender {
  publicKey(): Promise<string>;
  /** Sends what is waiting now, rather than at the next look. */
  flush(): void;
  stop(): void;
}

/** Sends the store's waiting alerts by Web Push. `services` are the only hosts that it posts to. */
export function startPushSender(database: Database, services: readonly string[], log: Logger): PushSender {
  let keys: PushKeys | undefined;
  let sending = false;
  let again = false;

  async function getKeys(): Promise<PushKeys> {
    if (keys) return keys;
    // Imported here, so that a server whose people use no notifications does not spend the memory.
    const { publicKey, privateKey } = (await import('web-push')).generateVAPIDKeys();
    return (keys = await keepPushKeys(database, { public_key: publicKey, private_key: privateKey }));
  }

  async function deliver(waiting: WaitingAlert): Promise<void> {
    const retryMs = RETRY_MS[waiting.attempts];
    if (!(await beginAttempt(database, waiting, Date.now() + (retryMs ?? SEND_TIMEOUT_MS * 2)))) return;
    // The setting may have changed since the subscription was accepted.
    if (!isPushService(waiting.address.endpoint, services)) return dropSubscription(database, waiting);
    const status = await post(waiting, await getKeys()).catch(() => 0);
    if (status === 404 || status === 410) return dropSubscription(database, waiting);
    const mayPass = status === 0 || status === 429 || status >= 500;
    if (mayPass && retryMs !== undefined) return;
    if (mayPass || status >= 300) log.warn({ status, attempts: waiting.attempts + 1 }, 'A notification was given up');
    await finishAlert(database, waiting);
  }

  async function sendAll(): Promise<void> {
    again = true;
    if (sending) return;
    sending = true;
    try {
      while (again) {
        again = false;
        const due = await dueAlerts(database, ALERTS_AT_ONCE);
        await Promise.all(due.map(deliver));
        again ||= due.length === ALERTS_AT_ONCE;
      }
    } finally {
      sending = false;
    }
  }

  // The health check reports a store that is down, and the alerts wait in it.
  const flush = (): void => void sendAll().catch(() => undefined);
  const poll = setInterval(flush, POLL_MS);
  return { publicKey: async () => (await getKeys()).public_key, flush, stop: () => clearInterval(poll) };
}

async function post({ address, alert, site }: WaitingAlert, keys: PushKeys): Promise<number> {
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails(address, JSON.stringify(alert), {
    vapidDetails: { subject: site ?? NO_SITE, publicKey: keys.public_key, privateKey: keys.private_key },
    TTL: alert.endsAt === null ? KEEP_SECONDS : Math.max(0, Math.ceil((alert.endsAt - Date.now()) / 1000)),
    urgency: 'high',
  });
  // A redirect could lead anywhere, so none is followed.
  const request = { method: 'POST', headers, body: new Uint8Array(body), redirect: 'manual' } as const;
  const response = await fetch(address.endpoint, { ...request, signal: AbortSignal.timeout(SEND_TIMEOUT_MS) });
  await response.body?.cancel();
  return response.status;
}
