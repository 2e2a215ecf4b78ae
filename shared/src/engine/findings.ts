import type { Result, Seat } from './game';
import { bestBy, itemAt, sum } from './lists';
import type { ReviewedDecision } from './review';

export type Measure = 'points' | 'chance';

/** The least difference that is worth a word: a point, or one chance in a hundred. */
export const UNIT: Readonly<Record<Measure, number>> = { points: 1, chance: 0.01 };

const COSTLIEST_SHOWN = 3;
/** A good move that the Normal bot would have missed is better news than a larger gain which anyone would take. */
const SUBTLE_WEIGHT = 4;

/** How a seat's result came about. `outcome` is `luck` less `cost`. */
export interface Account {
  /** Points above the table's average, or the share of the win above an even share. */
  readonly outcome: number;
  /** What its sure mistakes gave up. */
  readonly cost: number;
  /** All the rest: cards, dice, and what the others did. */
  readonly luck: number;
}

export function mistakesAmong(decisions: readonly ReviewedDecision[], measure: Measure): ReviewedDecision[] {
  return decisions.filter(({ loss }) => loss >= UNIT[measure]);
}

export function costliestAmong(decisions: readonly ReviewedDecision[], measure: Measure): ReviewedDecision[] {
  return mistakesAmong(decisions, measure)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, COSTLIEST_SHOWN);
}

/** `null` when no decision surely beat all its alternatives. */
export function bestAmong(decisions: readonly ReviewedDecision[], measure: Measure): ReviewedDecision | null {
  const good = decisions.filter(({ gain }) => gain >= UNIT[measure]);
  return good.length === 0 ? null : bestBy(good, ({ gain, subtle }) => gain * (subtle ? SUBTLE_WEIGHT : 1));
}

export function accountOf(
  decisions: readonly ReviewedDecision[],
  measure: Measure,
  result: Result,
  seat: Seat,
): Account {
  const earned = measure === 'points' && result.scores ? result.scores : sharesOfWin(result);
  const outcome = itemAt(earned, seat) - sum(earned) / earned.length;
  const cost = sum(mistakesAmong(decisions, measure).map(({ loss }) => loss));
  return { outcome, cost, luck: outcome + cost };
}

/** By seat. */
export function sharesOfWin({ winners, places }: Result): number[] {
  return places.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
