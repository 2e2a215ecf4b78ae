import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { LogLine } from '../../kit/playback/log';
import { Button } from '../../ui/button';
import { Collapsible } from '../../ui/collapsible';
import { CloseButton, Dialog } from '../../ui/dialog';
import type { Absence } from '../match/absence';
import { FloatingCard } from '../match/overlays';
import './slow.css';
import { t } from './words';

/** What the notice board has room for on a phone. */
const MAX_BRIEF_LENGTH = 64;

interface CardProps {
  readonly absence: Absence;
  readonly onReplay: () => void;
}

/** Tells someone who has come back what they missed: the latest of it on the notice board, and all of it on request. */
export function AbsenceCard({ absence, onReplay }: CardProps): ComponentChildren {
  const { steps, lines, standInLines, timedOut, putAway } = absence;
  const [reading, setReading] = useState(false);

  if (reading) {
    return (
      <Dialog title={t('away.title')} onClose={putAway}>
        <div class="stack">
          <AccountLines {...absence} />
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
export function AbsencePanel({ absence }: Pick<CardProps, 'absence'>): ComponentChildren {
  return (
    <div class="panel results-part">
      <Collapsible title={t(absence.standInLines.length > 0 ? 'away.standIn' : 'away.title')}>
        <AccountLines {...absence} />
      </Collapsible>
    </div>
  );
}

function AccountLines({ lines, standInLines }: Absence): ComponentChildren {
  return (
    <div class="account-lines" tabIndex={0}>
      {standInLines.length > 0 && <p class="soft">{t('away.standInLead')}</p>}
      {lines.map(({ id, step, text, aside }, index) => (
        <p key={id} class={aside ? 'log-line soft' : 'log-line'} data-opens-step={lines[index - 1]?.step !== step}>
          {standInLines.some((line) => line.id === id) ? <mark>{text}</mark> : text}
        </p>
      ))}
    </div>
  );
}
