import { sum } from '@three-skulls/shared/engine/lists';
import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import { ALLIANCE_POINTS, pointsForBid, WAGERS } from '@three-skulls/shared/games/skull-king/scoring';
import { scheduleOf, type Variant } from '@three-skulls/shared/games/skull-king/variant';
import { BONUS_KINDS, maxAlliances, maxBonuses } from './bonuses';
import { readPoints, type TypedTotal } from './totals';

/** A final total may include rounds that were played to break a tie. */
const MAX_EXTRA_ROUNDS = 3;

interface Limits {
  readonly min: number;
  readonly max: number;
}

export type FigureFault = { readonly about: 'unreadable' } | ({ readonly about: 'impossible' } & Limits);

/** Why a figure that was typed cannot be taken. Only the total is required. */
export function faultInFigure(typed: string, field: keyof TypedTotal, variant: Variant): FigureFault | null {
  if (field !== 'total' && typed.trim() === '') return null;
  const figure = readPoints(typed);
  if (figure === null) return { about: 'unreadable' };
  const { min, max } = limitsOf(field, variant);
  return figure < min || figure > max ? { about: 'impossible', min, max } : null;
}

function limitsOf(field: keyof TypedTotal, variant: Variant): Limits {
  const schedule = scheduleOf(variant);
  if (field === 'exactBids') return { min: 0, max: schedule.length };
  const last = roundLimits(schedule.at(-1) ?? 0, variant);
  if (field !== 'total') return last;
  const extraRounds = EDITIONS[variant.edition].tieBreak === 'countback' ? 0 : MAX_EXTRA_ROUNDS;
  const inAll = (end: keyof Limits): number =>
    sum(schedule.map((cards) => roundLimits(cards, variant)[end])) + extraRounds * last[end];
  return { min: inAll('min'), max: inAll('max') };
}

/** From a bid of every trick with none won, to that bid made with every bonus in the deck. */
function roundLimits(cards: number, variant: Variant): Limits {
  const { edition, scoring, abilities } = variant;
  const wager = abilities ? Math.max(...WAGERS) : 0;
  const worths = BONUS_KINDS.map((kind) => maxBonuses(kind, variant) * EDITIONS[edition].bonuses[kind]);
  const bonuses = sum(worths.filter((worth) => worth > 0));
  const best = pointsForBid(scoring, cards, cards, cards, scoring === 'cannonball');
  return {
    min:
      Math.min(
        0,
        pointsForBid(scoring, cards, cards, 0, false),
        pointsForBid(scoring, cards, 1, 1, false) + Math.min(...worths),
      ) - wager,
    max: best + bonuses + maxAlliances(variant) * ALLIANCE_POINTS + wager,
  };
}
