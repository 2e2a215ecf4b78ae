import type { Measure } from '@three-skulls/shared/engine/findings';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ReviewedDecision } from '@three-skulls/shared/engine/review';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../../ui/text/catalogue';
import { formatPercent } from '../../../ui/text/format';
import { whyBetter } from '../../match/hint/wording';
import { contextAt, type ReviewProps } from './review-props';
import { t } from './words';

interface FindingProps extends ReviewProps {
  /** One that lost something, or gained something. */
  readonly decision: ReviewedDecision;
  /** Comes before the heading. */
  readonly children?: ComponentChildren;
}

/** What was chosen, what it is measured against, by how much they differ, and why. It may lie inside a button. */
export function Finding({ replay, listing, coach, seat, decision, children }: FindingProps): ComponentChildren {
  const { step, loss, gain, taken, other } = decision;
  const isMistake = loss > 0;
  const context = useMemo(() => contextAt(replay, step, seat), [decision]);
  const why = useMemo(
    () => (isMistake ? whyBetter(coach, other, taken, context) : whyBetter(coach, taken, other, context)),
    [decision, language.value],
  );
  const chosen = (
    <Line label={t('finding.chosen')} tone={isMistake ? 'bad' : 'good'} text={coach.name(taken.action, context)} />
  );
  const rival = coach.name(other.action, context);

  return (
    <span class="finding" data-mistake={isMistake}>
      <span class="finding-head">
        {children}
        <b>{listing.describeProgress(replay.rules.progress(itemAt(replay.steps, step).state))}</b>{' '}
        <span class="finding-amount">{amountOf(isMistake ? 'cost' : 'gain', loss + gain, coach.measure)}</span>
      </span>{' '}
      {/* The better of the two comes last, next to the sentence that is about it. */}
      {isMistake ? chosen : <Line label={t('finding.next')} tone="plain" text={rival} />}
      {isMistake ? <Line label={t('finding.better')} tone="good" text={rival} /> : chosen}
      <span class="finding-why">{why}</span>
    </span>
  );
}

function Line({ label, tone, text }: Readonly<Record<'label' | 'tone' | 'text', string>>): ComponentChildren {
  return (
    <>
      <span class="finding-label">{label}</span> <b data-tone={tone}>{text}</b>{' '}
    </>
  );
}

function amountOf(kind: 'cost' | 'gain', amount: number, measure: Measure): string {
  return t(
    `finding.${kind}.${measure}`,
    measure === 'points' ? { count: Math.round(amount) } : { chance: formatPercent(amount) },
  );
}
