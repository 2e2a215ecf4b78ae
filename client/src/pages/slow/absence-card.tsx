import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import type { LogLine } from '../../kit/playback/log';
import { Button } from '../../ui/button';
import { Collapsible } from '../../ui/collapsible';
import { CloseButton, Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/hooks';
import type { Absence } from '../match/absence';
import { Sentences } from '../match/log-view';
import { FloatingCard } from '../match/floating-card';
import './slow.css';
import { t } from './words';

/** What the notice board has room for on a phone. */
const MAX_BRIEF_LENGTH = 64;

interface AccountProps {
  readonly absence: Absence;
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

interface CardProps extends AccountProps {
  readonly onReplay: () => void;
}

/** Tells someone who has come back what they missed: the latest of it on the notice board, and all of it on request. */
export function AbsenceCard({ onReplay, ...account }: CardProps): ComponentChildren {
  const { steps, lines, standInLines, timedOut, putAway } = account.absence;
  const [reading, setReading] = useState(false);

  if (reading) {
    return (
      <Dialog title={t('away.title')} onClose={putAway}>
        <div class="stack">
          <Account {...account} />
          <div class="row">
            <Button look="primary" label={t('away.replay')} onClick={onReplay} />
            <Button label={t('away.done')} onClick={putAway} />
          </div>
        </div>
      </Dialog>
    );
  }
  const hadStandIn = standInLines.length > 0;
  const words = hadStandIn
    ? { text: t('away.standIn') }
    : { lead: t('away.moves', { count: steps.length - 1 }), text: timedOut ? t('away.timedOut') : latestOf(lines) };
  return (
    <FloatingCard tone="news" {...words}>
      <Button label={t(hadStandIn ? 'away.standInMoves' : 'away.read')} onClick={() => setReading(true)} />
      <CloseButton onClick={putAway} />
    </FloatingCard>
  );
}

/** As many of the last sentences as fit, and at least one. */
function latestOf(lines: readonly LogLine[]): string {
  const sentences = lines.map(({ text }) => text);
  const first = sentences.findIndex((_, index) => sentences.slice(index).join(' ').length <= MAX_BRIEF_LENGTH);
  return sentences.slice(first).join(' ');
}

/** For someone who comes back to a match that has ended. */
export function AbsencePanel(account: AccountProps): ComponentChildren {
  return (
    <div class="panel results-part">
      <Collapsible title={t(account.absence.standInLines.length > 0 ? 'away.standIn' : 'away.title')}>
        <Account {...account} />
      </Collapsible>
    </div>
  );
}

/** In the game's own drawing of its log, unless a stand-in's moves have to be marked. */
function Account({ absence: { lines, standInLines }, screen, feed }: AccountProps): ComponentChildren {
  const { value: Drawn } = useLoaded(async () => screen.loadLog?.());
  const hadStandIn = standInLines.length > 0;
  return (
    <div class="account-lines" tabIndex={0}>
      {hadStandIn && <p class="soft">{t('away.standInLead')}</p>}
      {Drawn && !hadStandIn ? (
        <Drawn lines={lines} context={textContextOf(feed)} />
      ) : (
        <Sentences lines={lines} marked={standInLines} />
      )}
    </div>
  );
}
