import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import { heldAs, type Card } from '@three-skulls/shared/games/skull-king/cards';
import { readTrick } from '@three-skulls/shared/games/skull-king/table';
import type { Table } from '@three-skulls/shared/games/skull-king/types';
import type { Display } from './display';

/** Cards of one kind have no identity in the rules. Keys give them one, which lasts from the hand into the trick. */
export interface KeyedCard {
  readonly key: string;
  readonly card: Card;
  /** Loot that goes beside a card, and cannot be played alone. */
  readonly apart: boolean;
}

type Unkeyed = Omit<KeyedCard, 'key'>;

/** A hand that can be seen, as it is held: its cards, then any Loot. */
export function keyedHand({ table, hands }: Display, seat: Seat): KeyedCard[] {
  const hand = hands[seat];
  if (!hand) return [];
  const gone = playedBy(table, seat);
  return withKeys(table, seat, [...gone, ...withLoot(hand.cards, hand.loot)]).slice(gone.length);
}

/** The last `count` cards that a seat has laid, counting any Loot that went beside one. */
export function keyedPlays(table: Table, seat: Seat, count: number): KeyedCard[] {
  return withKeys(table, seat, playedBy(table, seat)).slice(-count);
}

function playedBy(table: Table, seat: Seat): Unkeyed[] {
  return table.tricks
    .flatMap((trick) => readTrick(table, trick).plays)
    .filter((play) => play.seat === seat)
    .flatMap(({ card, loot }) => withLoot([heldAs(card)], loot));
}

function withLoot(cards: readonly Card[], loot: number): Unkeyed[] {
  const laid = range(loot).map((): Unkeyed => ({ card: 'loot', apart: true }));
  return [...cards.map((card) => ({ card, apart: false })), ...laid];
}

function withKeys({ round }: Table, seat: Seat, cards: readonly Unkeyed[]): KeyedCard[] {
  return cards.map((entry, index) => {
    const twinsBefore = cards.slice(0, index).filter(({ card }) => card === entry.card).length;
    return { ...entry, key: `${round}/${seat}/${entry.card}/${twinsBefore}` };
  });
}
