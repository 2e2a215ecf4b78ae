import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { range, withoutOne } from '@three-skulls/shared/engine/lists';
import { heldAs, type Card } from '@three-skulls/shared/games/skull-king/cards';
import {
  heldCards,
  newTrick,
  openTrick,
  readTrick,
  tricksWith,
  tricksWithout,
  type TrickReading,
} from '@three-skulls/shared/games/skull-king/table';
import type { Action, Own, SeenEvent, SkullKingTypes, Table } from '@three-skulls/shared/games/skull-king/types';
import { handsIn } from '@three-skulls/shared/games/skull-king/variant';
import type { Moment } from '../../../kit';

export interface Hand {
  readonly cards: readonly Card[];
  /** Held apart, in the standard edition. */
  readonly loot: number;
}

/** What is on the screen: a moment of the match, or a point on the way from one moment to the next. */
export interface Display {
  readonly table: Table;
  /** By seat; `null` for a hand that is face down. */
  readonly hands: readonly (Hand | null)[];
  /** What is being animated. */
  readonly event: SeenEvent | null;
  /** The finished trick is on its way off the table. */
  readonly swept?: boolean;
}

type Played = Extract<SeenEvent, { type: 'played' }>;

export function displayAt({ view, openHands }: Moment<SkullKingTypes>): Display {
  const ownOf = (seat: Seat): Own | null => openHands?.[seat] ?? (view.own?.seat === seat ? view.own : null);
  const hands = range(handsIn(view.shared.variant))
    .map(ownOf)
    .map((own) => own && { cards: heldCards(own), loot: own.loot });
  return { table: view.shared, hands, event: null };
}

/** The display while `event` is animated. One step can hold a card, the end of its trick, a score and a new deal. */
export function displayDuring(event: SeenEvent, display: Display, end: Display): Display {
  const { table, hands } = display;
  const changed = (changes: Partial<Table>): Display => ({ table: { ...table, ...changes }, hands, event });
  switch (event.type) {
    case 'bid-placed':
      return { ...withBidFrom(event.seat, display), event };
    case 'played':
      return withPlay(event, display);
    case 'trick-ended':
      return changed({ won: table.won.map((count, seat) => count + Number(seat === event.winner)) });
    case 'planked':
      return changed({ tricks: tricksWithout(table, event.victim) });
    case 'locked':
    case 'sat-out':
    case 'allied':
    case 'tied':
      return changed({});
    case 'bid-changed':
      return changed({ bids: table.bids?.with(event.seat, event.to) ?? null });
    case 'round-scored':
      return changed({ totals: end.table.totals });
    default:
      return { ...end, event };
  }
}

/** Shows an answer as taken while it is still on its way to the server. */
export function withAnswer(display: Display, seat: Viewer, action: Action | null): Display {
  const { phase } = display.table;
  if (seat === null || action === null) return display;
  if (action.type === 'bid') return withBidFrom(seat, display);

  const isAwaited = display.event === null && 'seat' in phase && phase.seat === seat;
  if (!isAwaited || !('card' in action) || !display.hands[seat]?.cards.includes(heldAs(action.card))) return display;
  if (action.type === 'play') return withPlay({ ...action, type: 'played', seat }, display);
  return { ...display, hands: handsWithout(display, seat, action.card) };
}

/** The cards in the middle of the table, which stay for a while once the trick is whole. */
export function trickOnShow({ table, event }: Display): TrickReading | null {
  const trick = event?.type === 'played' || isJudging(event) ? table.tricks.at(-1) : openTrick(table);
  return trick ? readTrick(table, trick) : null;
}

/** Whether an event is part of settling a trick that has all its cards. */
export function isJudging(event: SeenEvent | null): boolean {
  return event !== null && ['planked', 'locked', 'trick-ended', 'allied'].includes(event.type);
}

function withBidFrom(seat: Seat, display: Display): Display {
  const { table } = display;
  if (table.phase.name !== 'bidding') return display;
  return { ...display, table: { ...table, phase: { name: 'bidding', hasBid: table.phase.hasBid.with(seat, true) } } };
}

function withPlay(event: Played, display: Display): Display {
  const { seat, card, loot = 0 } = event;
  const { table } = display;
  const opened = openTrick(table) ? table : { ...table, tricks: [...table.tricks, newTrick(table, seat)] };
  const tricks = tricksWith(opened, seat, event);
  return { table: { ...table, tricks }, hands: handsWithout(display, seat, heldAs(card), loot), event };
}

function handsWithout({ hands }: Display, seat: Seat, card: Card, loot = 0): Display['hands'] {
  const hand = hands[seat];
  return hand ? hands.with(seat, { cards: withoutOne(hand.cards, card), loot: hand.loot - loot }) : hands;
}
