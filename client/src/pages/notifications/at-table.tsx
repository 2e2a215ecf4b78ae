import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { pageHidden } from '../../ui/browser/visibility';
import { useLoaded } from '../../ui/hooks';
import type { SessionProps } from '../parts/session';
import type { MessageProps } from '../people/banner';

// All of notifications that every table loads. The rest is fetched when wanted, and a table does without it.

/** The server notifies only people who are not looking, and takes each new socket to be looking. */
export function useHiddenReport(connection: TableConnection): void {
  useEffect(() => {
    let reported = false;
    // Not left to a render, since a phone may freeze the page as soon as it is hidden.
    function report(): void {
      if (connection.status !== 'connected') reported = false;
      else if (reported !== pageHidden.peek()) {
        reported = !reported;
        connection.setHidden(reported).catch(() => undefined);
      }
    }
    const stops = [pageHidden.subscribe(report), connection.on('change', report)];
    return () => stops.forEach((stop) => stop());
  }, [connection]);
}

export function NotificationUpkeep({ session }: SessionProps): ComponentChildren {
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
