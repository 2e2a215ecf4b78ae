import { isObject } from '@three-skulls/shared/engine/json';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { TableInfo } from '@three-skulls/shared/protocol/table';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { linesOf, withoutFault, type LogContext, type LogLine } from '../../kit/playback/log';
import { readStored, writeStored } from '../../ui/browser/storage';
import { pageHidden } from '../../ui/browser/visibility';
import { language } from '../../ui/text/catalogue';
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
  const [steps, setSteps] = useState<readonly RecapStep[] | null>(null);
  const atSlowTable = table.settings.pace === 'slow';
  const isLooking = isAttending(connection);
  const hasAnswered = feed.sent.value !== null;
  const account = useMemo(
    () => steps && accountOf(steps, screen, { ...textContextOf(feed), atSlowTable }),
    [steps, language.value],
  );

  async function fetchSteps(): Promise<readonly RecapStep[] | null> {
    const since = account?.steps[0]?.step ?? lastSeenAt(table);
    return connection.step > (since ?? 0) ? connection.recap(since) : null;
  }

  useEffect(() => {
    if (!isLooking) return undefined;
    let isCurrent = true;
    let stopNoting: (() => void) | undefined;
    // Until the account has come, nothing counts as seen, so that a dropped connection loses none of it.
    fetchSteps().then(
      (fetched) => {
        if (!isCurrent) return;
        setSteps(fetched);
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
  useEffect(() => void (hasAnswered && setSteps(null)), [hasAnswered]);

  return account && { ...account, putAway: () => setSteps(null) };
}

function accountOf(steps: readonly RecapStep[], screen: GameScreen, context: LogContext): Account | null {
  const describe = (step: RecapStep): readonly LogLine[] =>
    withoutFault(() => linesOf(screen, step, { ...context, view: step.view }));
  const missed = steps.slice(1);
  const lines = missed.flatMap(describe);
  const own = missed.filter(({ answeredFor }) => answeredFor?.seat === context.seat);
  const standInLines = own
    .filter(({ answeredFor }) => answeredFor?.by === 'stand-in')
    .flatMap(describe)
    .filter(({ aside }) => !aside);
  const timedOut = own.some(({ answeredFor, outOfTurn }) => answeredFor?.by === 'clock' && !outOfTurn);
  return (context.atSlowTable ? lines : standInLines).length > 0 ? { steps, lines, standInLines, timedOut } : null;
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
