import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { markWaiting } from '../../ui/browser/icon-count';
import { pageHidden } from '../../ui/browser/visibility';
import { useLoaded } from '../../ui/hooks';
import type { SessionProps, TableSession } from '../parts/session';
import type { MessageProps } from '../people/banner';

// All of notifications that every table loads. The rest is fetched when wanted, and a table does without it.

/** The server notifies only people who are not looking. */
export function useHiddenReport(connection: TableConnection): void {
  // Not left to a render, since a phone may freeze the page as soon as it is hidden.
  useEffect(
    () => pageHidden.subscribe((hidden) => void connection.setHidden(hidden).catch(() => undefined)),
    [connection],
  );
}

/** The installed icon counts slow tables that wait. A notification from a live one counts until it is looked at. */
function useIconCount({ connection: { code, prompt }, table }: TableSession): void {
  const isWaiting = table.settings.pace === 'slow' && prompt !== null && table.paused !== 'host';
  useEffect(() => void markWaiting(code, isWaiting), [code, isWaiting, pageHidden.value]);
}

export function NotificationUpkeep({ session }: SessionProps): ComponentChildren {
  useIconCount(session);
  const isAllowed = 'Notification' in globalThis && Notification.permission === 'granted';
  const { value: part } = useLoaded(async () => (isAllowed ? import('./upkeep') : null), String(isAllowed));
  return part && <part.Upkeep session={session} />;
}

/** Offers notifications at a slow table, once this person has made a move. */
export function NotificationOffer(props: MessageProps): ComponentChildren {
  const { connection, table } = props.session;
  const firstPrompt = useRef<string>(undefined);
  firstPrompt.current ??= connection.prompt?.id;
  const isDue =
    table.settings.pace === 'slow' && table.phase === 'playing' && firstPrompt.current !== connection.prompt?.id;
  const { value: part } = useLoaded(async () => (isDue ? import('./offer') : null), String(isDue));
  return part && <part.Offer {...props} />;
}
