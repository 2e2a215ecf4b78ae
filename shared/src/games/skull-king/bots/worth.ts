import { ALLIANCE_POINTS, pointsForBid, shareEarned } from '../scoring';
import type { Table } from '../types';
import type { Board, Player } from './board';

/** What it is worth that the average rival loses a point, beside a point of one's own. */
const SPITE = 0.7;
/** What an exact bid is worth beyond its points: it breaks ties, and a hint that makes its bid is one people trust. */
const PRIDE = 20;

/** A seat's score for a round that has been played out. */
export function pointsOf(player: Player, { players }: Board, { variant, cards }: Table): number {
  const { bid, won, bonus, allies, cannonball, wager } = player;
  const share = shareEarned(variant.scoring, bid, won, cannonball);
  let points = pointsForBid(variant.scoring, cards, bid, won, cannonball) + bonus * share;
  if (won !== bid) return points - wager;
  if (allies.length > 0) points += ALLIANCE_POINTS * allies.filter((ally) => isExact(players[ally])).length;
  return points + wager;
}

/** How glad a seat should be of a round that has been played out. */
export function worthOf(me: Player, board: Board, table: Table): number {
  let rivalPoints = 0;
  for (const player of board.players) {
    if (player !== me && !player.isGraybeard) rivalPoints += pointsOf(player, board, table);
  }
  return pointsOf(me, board, table) + (isExact(me) ? PRIDE : 0) - (SPITE * rivalPoints) / (table.variant.seats - 1);
}

export function isExact(player: Player | undefined): boolean {
  return player !== undefined && player.won === player.bid;
}
