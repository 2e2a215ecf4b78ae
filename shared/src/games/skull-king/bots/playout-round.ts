import type { Seat } from '../../../engine/game';
import { itemAt, range } from '../../../engine/lists';
import type { Card } from '../cards';
import { isOfExpansion } from '../editions';
import { finishedTricks, firerOfVolley, isGraybeard, openerOf, openTrick, seatAt, spoilsOf } from '../table';
import { bonusPoints } from '../trick';
import type { Table } from '../types';
import { handsIn } from '../variant';
import { ratingsFor, type Ratings, type RatedCard } from './ratings';
import { addToTrick, emptyTrick, type FastTrick } from './fast-trick';

/** A seat's part in a playout. */
export interface Player {
  readonly seat: Seat;
  readonly isGraybeard: boolean;
  /** The first `size` are still held. A card that is played moves behind them, so a playout is cheap to undo. */
  readonly hand: RatedCard[];
  size: number;
  bid: number;
  won: number;
  bonus: number;
  /** The expansion's points, which no near miss earns. */
  exactBonus: number;
  /** The card that Mary drew, which must be played next. */
  forced: RatedCard | null;
  cannonball: boolean;
  wager: number;
  /** A seat for each of its alliances. */
  allies: readonly Seat[];
}

/** The rest of one round, in a form that is changed in place. */
export interface PlayoutRound extends Ratings {
  /** By seat, with Graybeard last. */
  readonly players: readonly Player[];
  /** Who plays when, by the seat that leads. */
  readonly orders: readonly (readonly Player[])[];
  /** Who plays when in the open trick. */
  order: readonly Player[];
  /** Counting the open one. */
  tricksLeft: number;
  /** Who fired the Last Volley, and so sits out the last trick. */
  gunner: Player | null;
  trick: FastTrick;
  /** One bit for each seat that has played Loot to this trick, in the hope of an alliance. */
  looters: number;
  /** What Loot laid beside this trick's cards is worth. */
  laid: number;
}

/** Copies the round as it stands. A seat that `hands` leaves out holds nothing. */
export function playoutRoundOf(table: Table, hands: readonly (readonly Card[])[]): PlayoutRound {
  const { variant, bids, won } = table;
  const { edition, rate } = ratingsFor(variant, table.cards);
  const { bonuses, alliances } = spoilsOf(table);
  const seats = range(handsIn(variant));
  const players = seats.map((seat): Player => {
    const hand = (hands[seat] ?? []).map(rate);
    const found = bonuses[seat] ?? [];
    return {
      seat,
      isGraybeard: isGraybeard(variant, seat),
      hand,
      size: hand.length,
      bid: bids?.[seat] ?? 0,
      won: itemAt(won, seat),
      bonus: bonusPoints(
        found.filter((kind) => !isOfExpansion(kind)),
        variant.edition,
      ),
      exactBonus: bonusPoints(found.filter(isOfExpansion), variant.edition),
      forced: null,
      cannonball: table.cannonballs.includes(seat),
      wager: table.wager?.seat === seat ? table.wager.points : 0,
      allies: alliances.flatMap((pair) => (pair.includes(seat) ? pair.filter((ally) => ally !== seat) : [])),
    };
  });
  const opener = openerOf(table);
  const orders = seats.map((leader) => seats.map((place) => itemAt(players, seatAt(variant, opener, leader, place))));

  // Between tricks it is the last winner, using an ability, who is about to lead.
  const leader = table.borrowed?.leader ?? ('seat' in table.phase ? table.phase.seat : opener);
  const trick = openTrick(table) ?? { leader, cards: [] };
  const round: PlayoutRound = {
    edition,
    rate,
    players,
    orders,
    order: [],
    tricksLeft: table.cards - finishedTricks(table).length,
    gunner: players.find(({ seat }) => seat === firerOfVolley(table)) ?? null,
    trick: emptyTrick(),
    looters: 0,
    laid: (trick.loot?.length ?? 0) * edition.bonuses.loot,
  };
  giveLead(round, trick.leader);
  for (const card of trick.cards) layCard(round, nextToPlay(round), rate(card));
  return round;
}

export function giveLead(round: PlayoutRound, leader: Seat): void {
  const { orders, gunner, tricksLeft } = round;
  round.order = itemAt(orders, leader);
  if (gunner === null || tricksLeft !== 1) return;
  const heir = leader === gunner.seat ? round.order.find((player) => player !== gunner && !player.isGraybeard) : null;
  round.order = itemAt(orders, heir?.seat ?? leader).filter((player) => player !== gunner);
}

export function nextToPlay({ order, trick }: PlayoutRound): Player {
  return itemAt(order, trick.count);
}

export function layCard(round: PlayoutRound, player: Player, rated: RatedCard): void {
  if (rated.card === 'loot') round.looters |= 1 << player.seat;
  if (rated.card === 'volley' && round.tricksLeft > 1) {
    round.order = [...round.order, player];
    round.gunner = player;
  }
  addToTrick(round.trick, rated);
}

/** Takes a card out of a hand, whichever face it shows. */
export function removeFromHand(player: Player, rated: RatedCard): void {
  const { hand } = player;
  const last = --player.size;
  for (let index = 0; index <= last; index++) {
    const held = hand[index];
    if (held === undefined || (held !== rated && held.nextFace !== rated && held.nextFace?.nextFace !== rated))
      continue;
    hand[index] = hand[last] ?? held;
    hand[last] = held;
    return;
  }
}
