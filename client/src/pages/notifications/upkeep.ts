import { useEffect } from 'preact/hooks';
import { pageHidden } from '../../ui/browser/visibility';
import type { SessionProps, TableSession } from '../parts/session';
import { readChoices } from './choices';
import { isNotified, obstacleAt, subscribe } from './subscription';

/** Runs at a table in a browser that allows notifications. It shows nothing. */
export function Upkeep({ session }: SessionProps): null {
  const { connection } = session;
  const { code, status } = connection;
  const hidden = pageHidden.value;

  useEffect(() => void (hidden || closeNotifications(code).catch(() => undefined)), [code, hidden]);

  // A browser may change its address at any time, and only a page has the token to tell the table.
  const isDue = status === 'connected' && isWanted(session);
  useEffect(() => void (isDue && subscribe(connection).catch(() => undefined)), [connection, isDue]);
  return null;
}

/** Someone who has said yes once is notified wherever they play, unless they turn it off there. */
function isWanted(session: TableSession): boolean {
  const { wanted, off } = readChoices();
  if (obstacleAt(session) !== null || off.includes(session.connection.code)) return false;
  return isNotified(session) || (wanted === true && session.me?.seated === true);
}

async function closeNotifications(code: string): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  for (const notification of await registration.getNotifications({ tag: code })) notification.close();
}
