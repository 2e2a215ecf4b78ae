import { sum } from '../../../engine/lists';
import { pirateCard, type Cards } from '../pack/cards';

export const SEATS = { min: 2, max: 4 } as const;
export const PICKS = 3;
/** A gang that costs less than this starts with Destiny. */
export const DESTINY_LINE = 90;
const COST_OF_A_DESTINY = 2;
const MAX_STARTING_DESTINY = 3;

/** Companions join for free, so only the cards drafted count. */
export function gangValue(cards: Cards, drafted: readonly string[]): number {
  return sum(drafted.map((id) => pirateCard(cards, id).cost));
}

export function startingDestiny(value: number): number {
  const earned = Math.floor((DESTINY_LINE - value) / COST_OF_A_DESTINY);
  return Math.max(0, Math.min(MAX_STARTING_DESTINY, earned));
}
