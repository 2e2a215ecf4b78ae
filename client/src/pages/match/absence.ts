import { isObject } from '@three-skulls/shared/engine/json';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { TableInfo } from '@three-skulls/shared/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { linesOf, type LogLine } from '../../kit/playback/log';
import { readStored, writeStored } from '../../ui/browser/storage';
import { pageHidden } from '../../ui/browser/visibility';
import type { TableSession } from '../parts/session';

/** What happened in a match while this person was not looking. */
export interface Absence {
  /** The first is the scene that they last saw. */
  readonly steps: readonly RecapStep[];
  readonly lines: readonly LogLine[];
  /** The lines for moves that a stand-in made in their name. */
  readonly standInLines: readonly LogLine[];
  /** Their clock ran out on a move of their own. */
  readonly timedOut: boolean;
  readonly putAway: () => void;
}

type Account = Omit<Absence, 'putAway'>;

/**
 * Asks what this person has missed each time that they return, and keeps it until they put it away or move. It is
 * `null` if there is nothing to tell. At a live table, only a stand-in's moves are worth telling.
 */
export function useAbsence({ connection, table }: TableSession, screen: GameScreen, feed: MatchFeed): Absence | null {
  const [account, setAccount] = useState<Account | null>(null);
  const { seat } = feed;
  const atSlowTable = table.settings.pace === 'slow';
  const isLooking = isAttending(connection);
  const hasAnswered = feed.sent.value !== null;

  async function fetchAccount(): Promise<Account | null> {
    const since = account?.steps[0]?.step ?? lastSeenAt(table);
    if (connection.step <= (since ?? 0)) return null;
    const steps = await connection.recap(since);
    const context = { ...textContextOf(feed), atSlowTable };
    const describe = (step: RecapStep): LogLine[] => linesOf(screen, step, { ...context, view: step.view });
    const missed = steps.slice(1);
    const lines = missed.flatMap(describe);
    const own = missed.filter(({ answeredFor }) => answeredFor?.seat === seat);
    const standInLines = own
      .filter(({ answeredFor }) => answeredFor?.by === 'stand-in')
      .flatMap(describe)
      .filter(({ aside }) => !aside);
    const timedOut = own.some(({ answeredFor, outOfTurn }) => answeredFor?.by === 'clock' && !outOfTurn);
    return (atSlowTable ? lines : standInLines).length > 0 ? { steps, lines, standInLines, timedOut } : null;
  }

  useEffect(() => {
    if (!isLooking) return undefined;
    let isCurrent = true;
    let stopNoting: (() => void) | undefined;
    // Until the account has come, nothing counts as seen, so that a dropped connection loses none of it.
    fetchAccount().then(
      (fetched) => {
        if (!isCurrent) return;
        setAccount(fetched);
        // A step can be shown before this has rendered again, so the connection is asked afresh.
        stopNoting = feed.shown.subscribe(({ step }) => isAttending(connection) && noteSeen(table, step));
      },
      () => undefined,
    );
    return () => {
      isCurrent = false;
      stopNoting?.();
    };
  }, [isLooking]);
  useEffect(() => void (hasAnswered && setAccount(null)), [hasAnswered]);

  return account && { ...account, putAway: () => setAccount(null) };
}

/** In their own seat, connected, and with the page in sight. */
function isAttending({ seat, table, status }: TableConnection): boolean {
  return !pageHidden.value && status === 'connected' && seat !== null && table.seats[seat]?.standIn === false;
}

function lastSeenAt({ code, match }: TableInfo): number | undefined {
  const seen = readStored(`seen:${code}`);
  return isObject(seen) && seen.match === match?.id && typeof seen.step === 'number' ? seen.step : undefined;
}

function noteSeen({ code, match }: TableInfo, step: number): void {
  writeStored(`seen:${code}`, { match: match?.id, step });
}
