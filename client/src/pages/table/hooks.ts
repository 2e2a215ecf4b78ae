import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { forgetTable, rememberTable } from '../parts/known-tables';
import { notifyError, notify, persistentNotice } from '../../ui/notices';
import { takeQuickStart, type QuickStart } from '../parts/quick-start';
import { setTeaching } from '../parts/lessons';
import { pageHidden } from '../../ui/browser/visibility';
import { describeChanges } from './changes';
import type { TableSession } from '../parts/session';
import { t } from '../words';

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

  const isDown = connection.status === 'reconnecting';
  useEffect(() => {
    persistentNotice.value = isDown ? t('table.reconnecting') : null;
    return () => void (persistentNotice.value = null);
  }, [isDown]);
}

/** Keeps the token before anything is painted, so that even an instant refresh returns to the same seat. */
export function useRememberedTable({ connection, table, me }: TableSession): void {
  const { code, token, closedBecause } = connection;
  const { game } = table.plan;
  const name = me?.name;
  useLayoutEffect(() => {
    if (closedBecause === 'removed' || closedBecause === 'table-deleted') forgetTable(code);
    else if (name !== undefined) rememberTable({ code, token, name, game });
  }, [code, token, name, game, closedBecause]);
}

export function useChangeNotices({ connection, table }: TableSession): void {
  const before = useRef(table);
  useEffect(() => {
    for (const sentence of describeChanges(before.current, table, connection.personId)) notify(sentence);
    before.current = table;
  }, [table]);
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
