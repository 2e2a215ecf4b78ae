import type { Seat } from '../../engine/game';
import { itemAt, sum } from '../../engine/lists';
import { EDITIONS, isOfExpansion, type BonusKind } from './editions';
import type { Scoring, Variant } from './variant';

export const ALLIANCE_POINTS = 20;
export const WAGERS = [0, 10, 20] as const;

/** What one seat did in one round. */
export interface SeatRound {
  readonly bid: number;
  readonly tricks: number;
  /** All that its tricks held, whether or not the bid was made. */
  readonly bonuses: readonly BonusKind[];
  readonly cannonball?: boolean;
  readonly wager?: number;
}

/** A Loot's player, and the winner of its trick. */
export type Alliance = readonly [Seat, Seat];

/** A finished round, as the engine keeps it and as a score pad takes it down. */
export interface Round {
  readonly cards: number;
  /** By seat. */
  readonly lines: readonly SeatRound[];
  readonly alliances?: readonly Alliance[];
}

/** Something beside the bid that was at stake, and what came of it. */
export interface Extra {
  readonly kind: BonusKind | 'alliance' | 'wager';
  /** What an exact bid would have been paid. */
  readonly worth: number;
  readonly points: number;
}

export interface Score {
  readonly exact: boolean;
  readonly bidPoints: number;
  readonly extras: readonly Extra[];
  /** For the bid and the extras together. */
  readonly points: number;
}

/** Itemises a round, by seat. */
export function scoresOf({ edition, scoring }: Variant, { cards, lines, alliances = [] }: Round): Score[] {
  const isExact = ({ bid, tricks }: SeatRound): boolean => bid === tricks;
  return lines.map((line, seat) => {
    const { bid, tricks, cannonball = false, wager = 0 } = line;
    const exact = isExact(line);
    const share = shareEarned(scoring, bid, tricks, cannonball);
    const extras = line.bonuses.map((kind): Extra => {
      const worth = EDITIONS[edition].bonuses[kind];
      const isPaid = isOfExpansion(kind) ? exact : share > 0;
      return { kind, worth, points: isPaid ? worth * share : 0 };
    });
    for (const allies of alliances.filter((pair) => pair.includes(seat))) {
      const bothExact = allies.every((ally) => isExact(itemAt(lines, ally)));
      extras.push({ kind: 'alliance', worth: ALLIANCE_POINTS, points: bothExact ? ALLIANCE_POINTS : 0 });
    }
    if (wager > 0) extras.push({ kind: 'wager', worth: wager, points: exact ? wager : -wager });
    const bidPoints = pointsForBid(scoring, cards, bid, tricks, cannonball);
    return { exact, bidPoints, extras, points: bidPoints + sum(extras.map(({ points }) => points)) };
  });
}

/** The standard edition stakes a zero bid on the round's number, which there is always the number of cards dealt. */
export function pointsForBid(
  scoring: Scoring,
  cards: number,
  bid: number,
  tricks: number,
  cannonball: boolean,
): number {
  if (scoring !== 'classic') return (cannonball ? 15 : 10) * cards * shareEarned(scoring, bid, tricks, cannonball);
  if (bid === 0) return tricks === 0 ? 10 * cards : -10 * cards;
  return tricks === bid ? 20 * bid : -10 * Math.abs(tricks - bid);
}

/** How much of its bonuses a seat keeps: all for an exact bid, and under Rascal scoring half for a near miss. */
export function shareEarned(scoring: Scoring, bid: number, tricks: number, cannonball: boolean): number {
  if (tricks === bid) return 1;
  return scoring !== 'classic' && !cannonball && Math.abs(tricks - bid) === 1 ? 0.5 : 0;
}
