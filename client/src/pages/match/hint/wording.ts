import type { Advice, Choice } from '@three-skulls/shared/engine/bots';
import type { Candidate } from '@three-skulls/shared/engine/choices';
import { UNIT, type Measure } from '@three-skulls/shared/engine/findings';
import type { Badge, Coach, TextContext } from '../../../kit/contract';
import { formatNumber, formatPercent } from '../../../ui/text/format';
import { t } from './words';

/** Within the search's error of the best, or too near it to matter. */
export function isAsGood({ behind }: Choice, measure: Measure): boolean {
  return behind < UNIT[measure];
}

export function formatValue(value: number, measure: Measure): string {
  return measure === 'points' ? formatNumber(value) : formatPercent(value).replace('-', '−');
}

/** A badge for one of several choices that are in order, the best first. */
export function badgeFor(choice: Choice, index: number, measure: Measure, step: number): Badge {
  const { action, behind } = choice;
  if (!isAsGood(choice, measure)) return { action, step, tone: 'worse', text: formatValue(-behind, measure) };
  const tone = index === 0 ? 'best' : 'equal';
  return { action, step, tone, text: t(`badge.${tone}`) };
}

/** Why one choice is better than another that is surely worse. */
export function whyBetter(
  coach: Coach,
  better: Candidate<unknown>,
  worse: Candidate<unknown>,
  context: TextContext,
): string {
  return coach.why(better, worse, context) ?? t(`why.${coach.measure}`);
}

/** What to do and why, and whether it matters. */
export function hintText(coach: Coach, advice: Advice, isForced: boolean, context: TextContext): string {
  const { action, choices = [] } = advice;
  const [best = { action, figures: {} }, ...rest] = choices;
  const worse = rest.find((choice) => !isAsGood(choice, coach.measure));
  const count = rest.filter((choice) => isAsGood(choice, coach.measure)).length;
  // Where nothing can be said of it alone, something may still set it apart from a choice that is as good.
  const rivals = [...(worse ? [worse] : []), null, ...rest];
  const reason = rivals.reduce<string | null>((found, rival) => found ?? coach.why(best, rival, context), null);
  const fallback = worse && count === 0 ? coach.measure : 'judgement';
  const why = isForced ? t('why.forced') : (reason ?? t(`why.${fallback}`));
  return t(count > 0 ? 'adviceAmongEquals' : 'advice', { choice: coach.name(action, context), why, count });
}
