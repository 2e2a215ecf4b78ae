import { accountOf, bestAmong, costliestAmong } from '@three-skulls/shared/engine/findings';
import type { ReviewedDecision } from '@three-skulls/shared/engine/review';
import type { ComponentChildren } from 'preact';
import { Pin } from './chances-chart';
import { Finding } from './finding';
import { LuckAccount } from './luck-account';
import type { ReviewProps } from './review-props';
import { t } from './words';

interface FindingsProps extends ReviewProps {
  readonly onOpen: (step: number) => void;
}

/** A seat's costliest choices and its best one, as far as they are known, and then its luck. */
export function Findings({ onOpen, ...props }: FindingsProps): ComponentChildren {
  const { replay, coach, analysis, seat } = props;
  const { decisions, progress } = analysis.reviewOf(seat).value;
  const [costliest, best] = [costliestAmong(decisions, coach.measure), bestAmong(decisions, coach.measure)];
  const { result } = replay.record;
  const isDone = progress === 1;
  if (isDone && decisions.length === 0) return <p>{t('findings.noChoices')}</p>;

  const card = (decision: ReviewedDecision, rank: number | null): ComponentChildren => (
    <button key={decision.step} type="button" class="finding-button" onClick={() => onOpen(decision.step)}>
      <Finding {...props} decision={decision}>
        <Pin rank={rank} />
      </Finding>
    </button>
  );
  return (
    <>
      {!isDone && (
        <label class="review-progress">
          {t('findings.working')}
          <progress value={progress} />
        </label>
      )}
      {(isDone || costliest.length > 0) && <h3>{t('findings.costliest')}</h3>}
      {costliest.map((decision, index) => card(decision, index + 1))}
      {isDone && costliest.length === 0 && <p>{t('findings.noMistake')}</p>}
      {best && <h3>{t('findings.best')}</h3>}
      {best && card(best, null)}
      {isDone && result && (
        <LuckAccount account={accountOf(decisions, coach.measure, result, seat)} measure={coach.measure} />
      )}
      <p class="soft review-note" role="status">
        {isDone && t('findings.judged', { count: decisions.length })}
      </p>
    </>
  );
}
