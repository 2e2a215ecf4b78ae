import type { Seat } from '../../../engine/game';
import { itemAt, range } from '../../../engine/lists';
import type { Card } from '../cards';
import { isGraybeard, openerOf, openTrick, seatAt, spoilsOf } from '../table';
import { bonusPoints } from '../trick';
import type { Table } from '../types';
import { handsIn } from '../variant';
import { kitFor, type Kit, type Piece } from './pieces';
import { addToPot, emptyPot, type Pot } from './pot';

/** A seat's part in a playout. */
export interface Player {
  readonly seat: Seat;
  readonly isGraybeard: boolean;
  /** The first `size` are still held. A card that is played moves behind them, so a playout is cheap to undo. */
  readonly hand: Piece[];
  size: number;
  bid: number;
  won: number;
  bonus: number;
  cannonball: boolean;
  wager: number;
  /** A seat for each of its alliances. */
  allies: readonly Seat[];
}

/** The rest of one round, in a form that is changed in place. */
export interface Board extends Kit {
  /** By seat, with Graybeard last. */
  readonly players: readonly Player[];
  /** Who plays when, by the seat that leads. */
  readonly orders: readonly (readonly Player[])[];
  leader: Seat;
  pot: Pot;
  /** One bit for each seat that has played Loot to this trick, in the hope of an alliance. */
  looters: number;
  /** What Loot laid beside this trick's cards is worth. */
  laid: number;
}

/** Lays out the table as it stands. A seat that `hands` leaves out holds nothing. */
export function boardOf(table: Table, hands: readonly (readonly Card[])[]): Board {
  const { variant, bids, won } = table;
  const { edition, pieceOf } = kitFor(variant, table.cards);
  const { bonuses, alliances } = spoilsOf(table);
  const seats = range(handsIn(variant));
  const players = seats.map((seat): Player => {
    const hand = (hands[seat] ?? []).map(pieceOf);
    return {
      seat,
      isGraybeard: isGraybeard(variant, seat),
      hand,
      size: hand.length,
      bid: bids?.[seat] ?? 0,
      won: itemAt(won, seat),
      bonus: bonusPoints(bonuses[seat] ?? [], variant.edition),
      cannonball: table.cannonballs.includes(seat),
      wager: table.wager?.seat === seat ? table.wager.points : 0,
      allies: alliances.flatMap((pair) => (pair.includes(seat) ? pair.filter((ally) => ally !== seat) : [])),
    };
  });
  const opener = openerOf(table);
  const orders = seats.map((leader) => seats.map((place) => itemAt(players, seatAt(variant, opener, leader, place))));

  // Between tricks it is the last winner, using an ability, who is about to lead.
  const trick = openTrick(table) ?? { leader: 'seat' in table.phase ? table.phase.seat : opener, cards: [] };
  const laid = (trick.loot?.length ?? 0) * edition.bonuses.loot;
  const board = { edition, pieceOf, players, orders, leader: trick.leader, pot: emptyPot(), looters: 0, laid };
  for (const card of trick.cards) layPiece(board, nextToPlay(board), pieceOf(card));
  return board;
}

export function nextToPlay({ orders, leader, pot }: Board): Player {
  return itemAt(itemAt(orders, leader), pot.count);
}

export function layPiece(board: Board, player: Player, piece: Piece): void {
  if (piece.card === 'loot') board.looters |= 1 << player.seat;
  addToPot(board.pot, piece, board.edition);
}

/** Takes a card out of a hand, whichever face the Tigress shows. */
export function release(player: Player, piece: Piece): void {
  const { hand } = player;
  const last = --player.size;
  for (let index = 0; index <= last; index++) {
    const held = hand[index];
    if (held === undefined || (held !== piece && held.asEscape !== piece)) continue;
    hand[index] = hand[last] ?? held;
    hand[last] = held;
    return;
  }
}
