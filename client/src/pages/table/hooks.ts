import type { RefusalCode } from '@three-skulls/shared/protocol/errors';
import { displayName } from '@three-skulls/shared/protocol/table';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { backUpToken, forgetTable, rememberTable, tokenFor } from '../parts/known-tables';
import { setTabGuest, tabGuestAt } from '../parts/tab-guest';
import { notifyError, notify, persistentNotice } from '../../ui/notices';
import { takeQuickStart, type QuickStart } from '../parts/quick-start';
import { setTeaching } from '../parts/lessons';
import { pageHidden } from '../../ui/browser/visibility';
import { describeChanges } from './changes';
import type { TableSession } from '../parts/session';
import { t } from '../words';

const ENDS_TOKEN: readonly RefusalCode[] = ['removed', 'signed-out', 'table-deleted'];

/**
 * Checks the connection when the network or the page's visibility changes, shows when it is down, and closes it at the
 * end.
 */
export function useConnectionWatch(connection: TableConnection): void {
  useEffect(() => {
    const leaving = new AbortController();
    const wake = (): void => connection.wake();
    addEventListener('online', wake, { signal: leaving.signal });
    addEventListener('offline', wake, { signal: leaving.signal });
    addEventListener('pageshow', (event) => event.persisted && wake(), { signal: leaving.signal });
    document.addEventListener('visibilitychange', () => pageHidden.peek() || wake(), { signal: leaving.signal });
    return () => {
      leaving.abort();
      void connection.close();
    };
  }, [connection]);

  const notice = connection.status === 'reconnecting' ? t('table.reconnecting') : null;
  useEffect(() => {
    persistentNotice.value = notice;
    return () => void (persistentNotice.value = null);
  }, [notice]);
}

/** Keeps the token before anything is painted, so that even an instant refresh returns to the same seat. */
export function useRememberedTable({ connection, table, me, isOwner, lender }: TableSession): void {
  const { code, token, closedBecause } = connection;
  const { game } = table.plan;
  const isKept = useIsKept(connection);
  // A lent device is still remembered as its owner's.
  const name = lender ? undefined : me?.name;

  useLayoutEffect(() => {
    if (closedBecause === null || !ENDS_TOKEN.includes(closedBecause)) {
      if (isKept && name !== undefined) rememberTable({ code, token, name, game, owner: isOwner });
    } else if (tokenFor(code) === token || closedBecause === 'table-deleted') forgetTable(code);
  }, [code, token, name, game, isOwner, isKept, closedBecause]);

  useLayoutEffect(() => (isKept ? backUpToken(code, token) : undefined), [code, token, isKept]);
}

/** Whether this connection's token is the browser's to keep. A guest's becomes so once a claim for good is approved. */
function useIsKept({ code, personId }: TableConnection): boolean {
  const [isKept, setKept] = useState(() => tabGuestAt(code) === null);
  useLayoutEffect(() => {
    const guest = tabGuestAt(code);
    if (guest?.claim?.person.id !== personId) return;
    setTabGuest(code, guest.claim.borrow ? { ...guest, wasLent: true } : null);
    setKept(!guest.claim.borrow);
  }, [code, personId]);
  return isKept;
}

export function useChangeNotices({ connection, table }: TableSession): void {
  const before = useRef(table);
  useEffect(() => {
    for (const sentence of describeChanges(before.current, table, connection.personId)) notify(sentence);
    before.current = table;
  }, [table]);
}

/** Says so when a claim, a merge or the end of a loan has made this device another person's. */
export function useIdentityNotice({ connection, me }: TableSession): void {
  const before = useRef(me?.id);
  useEffect(() => {
    if (!me) return;
    // Someone who came only to borrow has a page of their own for the end of the loan.
    const claim = tabGuestAt(connection.code)?.claim;
    if (me.id !== before.current && (!claim || claim.person.id === me.id))
      notify(t('table.news.youAre', { name: displayName(me) }));
    before.current = me.id;
  }, [me?.id]);
}

/** Seats the bots that were asked for on the home page, and starts. Returns whether that is still under way. */
export function useQuickStart(connection: TableConnection): boolean {
  const [quickStart, setQuickStart] = useState(() => takeQuickStart(connection.code));
  useEffect(() => {
    if (!quickStart) return;
    startQuickly(connection, quickStart)
      .catch(notifyError)
      .finally(() => setQuickStart(undefined));
  }, []);
  return quickStart !== undefined;
}

async function startQuickly(connection: TableConnection, { bots, level, guided }: QuickStart): Promise<void> {
  const { game, seats } = connection.table.plan;
  if (guided) setTeaching(game, true);
  // The options that were last used may have more or fewer seats than the game usually has.
  const wanted = Math.min(Math.max(bots, seats.min - 1), seats.max - 1);
  await Promise.all(Array.from({ length: wanted }, () => connection.addBot(level)));
  await connection.start();
}
