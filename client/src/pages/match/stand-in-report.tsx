import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { linesOf, type LogLine } from '../../kit/playback/log';
import { Button } from '../../ui/button';
import { CloseButton, Dialog } from '../../ui/dialog';
import type { TableSession } from '../parts/session';
import { t } from '../words';
import { FloatingCard } from './overlays';

export interface StandInMoves {
  /** Empty once they have been put away. */
  readonly lines: readonly LogLine[];
  readonly putAway: () => void;
}

/** What a bot has done in this person's seat since their own last move. It is asked for each time that they return. */
export function useStandInMoves(
  { connection, table }: TableSession,
  screen: GameScreen,
  feed: MatchFeed,
): StandInMoves {
  const [lines, setLines] = useState<readonly LogLine[]>([]);
  const [readUpTo, setReadUpTo] = useState(0);
  const { seat } = feed;
  const isSeated = seat !== null && connection.status === 'connected' && table.seats[seat]?.standIn === false;
  const hasAnswered = feed.sent.value !== null;
  const putAway = (): void => setReadUpTo(lines.at(-1)?.step ?? readUpTo);

  async function fetchLines(): Promise<LogLine[]> {
    const steps = await connection.recap();
    return steps
      .slice(1)
      .filter(({ answeredFor }) => answeredFor?.by === 'stand-in' && answeredFor.seat === seat)
      .flatMap((step) => linesOf(screen, step, { ...textContextOf(feed), view: step.view }))
      .filter(({ aside }) => !aside);
  }

  useEffect(() => {
    // If the connection drops first, the next return asks again.
    if (isSeated && connection.step > 0) fetchLines().then(setLines, () => undefined);
  }, [isSeated]);
  useEffect(() => void (hasAnswered && putAway()), [hasAnswered]);

  return { lines: lines.filter(({ step }) => step > readUpTo), putAway };
}

export function StandInCard({ lines, putAway }: StandInMoves): ComponentChildren {
  const [reading, setReading] = useState(false);
  if (lines.length === 0) return null;

  function close(): void {
    setReading(false);
    putAway();
  }

  return reading ? (
    <Dialog title={t('match.standIn.title')} onClose={close}>
      <StandInLines lines={lines} />
    </Dialog>
  ) : (
    <FloatingCard tone="news" text={t('match.standIn.text')}>
      <Button label={t('match.standIn.show')} onClick={() => setReading(true)} />
      <CloseButton onClick={putAway} />
    </FloatingCard>
  );
}

export function StandInLines({ lines }: Pick<StandInMoves, 'lines'>): ComponentChildren {
  return (
    <div class="stand-in-lines" tabIndex={0}>
      <p class="soft">{t('match.standIn.lead')}</p>
      {lines.map(({ id, step, text }, index) => (
        <p key={id} class="log-line" data-opens-step={lines[index - 1]?.step !== step}>
          {text}
        </p>
      ))}
    </div>
  );
}
