import type { View } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { isRefusalBody, Refusal } from '@three-skulls/shared/protocol/errors';
import type { MatchInfo } from '@three-skulls/shared/protocol/table';
import projector from 'glyph:film-projector';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useLoaded, type Loaded } from '../../ui/hooks';
import { replayPath } from './addresses';
import { explainFault, VerdictLine, verdictOnVerified, type Verdict } from './verdict';
import type { Verification } from './verification';
import { errorMessage } from '../../ui/notices';
import { t } from '../words';
import { ExportButton } from './export-button';
import { CommitmentDetails } from './commitment-view';

interface MatchCheckProps {
  readonly match: Pick<MatchInfo, 'id' | 'commitment'>;
  /** How the match ended on this screen. The record must end the same way. */
  readonly view: View;
}

/** Checks an ended match against the commitment that was kept, and offers its replay and its record. */
export function MatchCheck({ match, view }: MatchCheckProps): ComponentChildren {
  const [attempt, setAttempt] = useState(0);
  const [explaining, setExplaining] = useState(false);
  // Imported on demand, because it is large and a match can start without it.
  const verification = useLoaded(
    async () => (await import('./verification')).readMatch(match.id),
    `${match.id}/${attempt}`,
  );

  return (
    <div class="stack match-check">
      <VerdictLine {...verdictOn(verification, view)} />
      <div class="row">
        <a class="button" href={replayPath(match.id)}>
          <Icon glyph={projector} />
          {t('records.watch')}
        </a>
        {verification.value?.ok && <ExportButton record={verification.value.record} />}
        {verification.error !== undefined && (
          <Button label={t('records.retry')} onClick={() => setAttempt(attempt + 1)} />
        )}
        <Button look="quiet" label={t('records.check.more')} onClick={() => setExplaining(true)} />
      </div>
      {explaining && (
        <Dialog title={t('records.seal.title')} onClose={() => setExplaining(false)}>
          <CommitmentDetails commitment={match.commitment} />
        </Dialog>
      )}
    </div>
  );
}

function verdictOn({ value: verification, error }: Loaded<Verification>, view: View): Verdict {
  if (error !== undefined) {
    const cause = errorMessage(isRefusalBody(error) ? error : new Refusal('unreachable'));
    return { tone: 'plain', text: t('records.check.unchecked', { cause }) };
  }
  if (verification === undefined) return { tone: 'plain', text: t('records.check.working') };
  if (!verification.ok) return failure(explainFault(verification.fault));

  const { rules, steps, record } = verification;
  const ending = rules.sharedView(itemAt(steps, steps.length - 1).state);
  return sameJson(view.shared, ending) ? verdictOnVerified(record.commitment) : failure(t('records.check.otherEnding'));
}

function failure(cause: string): Verdict {
  return { tone: 'bad', text: t('records.check.failed', { cause }) };
}
