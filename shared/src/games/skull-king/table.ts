import type { Seat } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { SUITS, type Card, type PlayedCard, type Suit } from './cards';
import { EDITIONS, type BonusKind } from './editions';
import { answers, ledSuit, objectionTo, type Objection } from './following';
import type { Alliance } from './scoring';
import { outcomeOf, piratesAtRisk, type TrickReason } from './trick';
import type { Own, Play, Table, Trick } from './types';
import { handsIn, type Variant } from './variant';

/** Graybeard sits only with two players, after them. */
export const GRAYBEARD: Seat = 2;

export function isGraybeard({ graybeard }: Variant, seat: Seat): boolean {
  return graybeard && seat === GRAYBEARD;
}

/** A trick as the table sees it, whole or so far. */
export interface TrickReading {
  readonly plays: readonly { readonly seat: Seat; readonly card: PlayedCard; readonly loot: number }[];
  readonly ledSuit: Suit | null;
  /** Who wins it as it lies. */
  readonly winner: Seat | null;
  readonly nextLead: Seat;
  /** The place in `plays` of the card that wins, or with no winner of the card that earns the lead. */
  readonly decider: number;
  /** The places of the Pirate who walks the Plank, and of the monsters that go into the Locker. */
  readonly overboard: number | null;
  readonly locked: readonly number[];
  /** `null` before the first card. */
  readonly reason: TrickReason | null;
  readonly bonuses: readonly BonusKind[];
  readonly alliances: readonly Alliance[];
}

/** Who leads the round's first trick. */
export function openerOf({ variant, dealer }: Pick<Table, 'variant' | 'dealer'>): Seat {
  return (dealer + 1) % variant.seats;
}

/** Who plays the card at `place` in a trick. Graybeard plays second, unless he leads; then the opener does. */
export function seatAt(variant: Variant, opener: Seat, leader: Seat, place: number): Seat {
  if (!variant.graybeard) return (leader + place) % variant.seats;
  if (place === 0) return leader;
  if (leader === GRAYBEARD) return place === 1 ? opener : 1 - opener;
  return place === 1 ? GRAYBEARD : 1 - leader;
}

type Seating = Pick<Table, 'variant' | 'dealer'>;

/** Who plays each card of a trick, including those still to come. */
export function orderOf(table: Seating, { leader, volley, absent }: Trick): Seat[] {
  const { variant } = table;
  const order = range(handsIn(variant)).map((place) => seatAt(variant, openerOf(table), leader, place));
  if (volley !== undefined) order.push(volley);
  return absent === undefined ? order : order.filter((seat) => seat !== absent);
}

/** The round's next trick. Whoever fired the Last Volley sits out the last, and leaves its lead to the next player. */
export function newTrick(table: Table, leader: Seat): Trick {
  const isLast = table.tricks.length === table.cards - 1;
  const absent = isLast ? firerOfVolley(table) : undefined;
  if (absent === undefined) return { leader, cards: [] };
  const next = isGraybeard(table.variant, absent) ? openerOf(table) : (absent + 1) % table.variant.seats;
  return { leader: leader === absent ? next : leader, cards: [], absent };
}

/** Who has played a second card to one of this round's tricks, or is about to. */
export function firerOfVolley({ tricks }: Table): Seat | undefined {
  return tricks.find(({ volley }) => volley !== undefined)?.volley;
}

export function latestTrick({ tricks }: Table): Trick {
  return itemAt(tricks, tricks.length - 1);
}

/** The round's tricks, with a card added to the latest. In the last trick the Last Volley adds nothing. */
export function tricksWith(table: Table, seat: Seat, { card, loot }: Omit<Play, 'type'>): Trick[] {
  const trick = latestTrick(table);
  return table.tricks.with(-1, {
    ...trick,
    cards: [...trick.cards, card],
    ...(loot && { loot: [...(trick.loot ?? []), ...range(loot).map(() => seat)] }),
    ...(card === 'volley' && table.tricks.length < table.cards && { volley: seat }),
  });
}

/** The round's tricks, with a seat's Pirate put out of the latest. */
export function tricksWithout(table: Table, victim: Seat): Trick[] {
  const trick = latestTrick(table);
  return table.tricks.with(-1, { ...trick, overboard: orderOf(table, trick).lastIndexOf(victim) });
}

const NO_CARDS = {
  ledSuit: null,
  winner: null,
  decider: 0,
  overboard: null,
  locked: [],
  reason: null,
  bonuses: [],
  alliances: [],
} as const;

export function readTrick(table: Seating, trick: Trick): TrickReading {
  const { edition } = table.variant;
  const order = orderOf(table, trick);
  const laid = trick.loot ?? [];
  const plays = trick.cards.map((card, place) => {
    const seat = itemAt(order, place);
    return { seat, card, loot: laid.filter((giver) => giver === seat).length };
  });
  if (plays.length === 0) return { ...NO_CARDS, plays, nextLead: trick.leader };

  const outcome = outcomeOf(trick.cards, edition, trick.overboard);
  const winner = outcome.winner === null ? null : itemAt(order, outcome.winner);
  return {
    plays,
    ledSuit: ledSuit(trick.cards, edition),
    winner,
    nextLead: itemAt(order, outcome.nextLead),
    decider: outcome.nextLead,
    overboard: outcome.overboard,
    locked: outcome.locked,
    reason: outcome.reason,
    bonuses: [...outcome.bonuses, ...laid.map((): BonusKind => 'loot')],
    alliances: winner === null ? [] : alliancesWith(winner, plays),
  };
}

/** Who played a card that the trick is known to hold. */
export function playerOf(card: PlayedCard, { plays }: TrickReading): Seat {
  const place = plays.findIndex((play) => play.card === card);
  return itemAt(plays, place).seat;
}

function alliancesWith(winner: Seat, plays: TrickReading['plays']): Alliance[] {
  return plays.filter(({ seat, card }) => card === 'loot' && seat !== winner).map(({ seat }) => [seat, winner]);
}

/** How many cards a trick is still to get. */
export function cardsToCome(variant: Variant, { cards, volley, absent }: Trick): number {
  return handsIn(variant) + Number(volley !== undefined) - Number(absent !== undefined) - cards.length;
}

/** The trick being played, or `null` between tricks and rounds. It stays open while the Plank's player chooses. */
export function openTrick({ tricks, variant }: Table): Trick | null {
  const trick = tricks.at(-1);
  if (!trick) return null;
  const isOpen =
    cardsToCome(variant, trick) > 0 || (trick.overboard === undefined && piratesAtRisk(trick.cards).length > 1);
  return isOpen ? trick : null;
}

export function finishedTricks(table: Table): readonly Trick[] {
  return openTrick(table) ? table.tricks.slice(0, -1) : table.tricks;
}

/** The trick that was finished last, in this round or the one before. */
export function lastTrick(table: Table): TrickReading | null {
  const { variant, dealer, closingTrick } = table;
  const trick = finishedTricks(table).at(-1);
  if (trick) return readTrick(table, trick);
  return closingTrick && readTrick({ variant, dealer: (dealer + variant.seats - 1) % variant.seats }, closingTrick);
}

/** What the finished tricks of this round have brought: bonuses by seat, and alliances. */
export function spoilsOf(table: Table): { bonuses: BonusKind[][]; alliances: Alliance[] } {
  const tricks = finishedTricks(table).map((trick) => readTrick(table, trick));
  const bonusesOf = (seat: Seat): BonusKind[] =>
    tricks.flatMap((trick) => [
      ...(trick.winner === seat ? trick.bonuses : []),
      ...trick.locked.filter(() => playerOf('locker', trick) === seat).map((): BonusKind => 'locked-monster'),
    ]);
  return {
    bonuses: range(table.variant.seats).map(bonusesOf),
    alliances: tricks.flatMap(({ alliances }) => alliances),
  };
}

/** Cards in a hand, or in Graybeard's pile. Loot that is held apart does not count. */
export function handSize(table: Table, seat: Seat): number {
  const { phase, tricks } = table;
  const players = tricks.flatMap((trick) => orderOf(table, trick).slice(0, trick.cards.length));
  const drawn = phase.name === 'bendt' && phase.seat === seat ? phase.discardsLeft : 0;
  return table.cards - players.filter((player) => player === seat).length + drawn;
}

/** The seat that has yet to play the card that Mary drew. */
export function markedSeat(table: Table): Seat | null {
  const { mark, tricks } = table;
  if (!mark) return null;
  const trick = tricks[mark.afterTricks];
  return trick && orderOf(table, trick).indexOf(mark.seat) < trick.cards.length ? null : mark.seat;
}

/**
 * The suits that a seat has shown it lacks. What it showed before drawing with Bendt no longer holds, and the card
 * that Mary drew shows nothing.
 */
export function voidsOf(table: Table, seat: Seat): Suit[] {
  const { variant, draw, mark } = table;
  if (isGraybeard(variant, seat)) return [];
  const shown = table.tricks.flatMap((trick, index) => {
    if (draw?.seat === seat && index < draw.afterTricks) return [];
    const order = orderOf(table, trick);
    const forced = mark?.seat === seat && mark.afterTricks === index ? order.indexOf(seat) : -1;
    return trick.cards.map((card, place) => {
      const led =
        order[place] === seat && place !== forced ? ledSuit(trick.cards.slice(0, place), variant.edition) : null;
      return led === null || answers(card, led, variant.edition) ? null : led;
    });
  });
  return SUITS.filter((suit) => shown.includes(suit));
}

/** Whether this table's Loot is held apart from the hand. */
export function lootGoesBeside({ edition, loot }: Variant): boolean {
  return loot && EDITIONS[edition].loot === 'beside';
}

/** A seat's hand with its Pirates named, as actions and tricks name them. */
export function heldCards({ hand, pirates }: Own): readonly Card[] {
  if (pirates.length === 0) return hand;
  return hand.toSpliced(hand.indexOf('pirate'), pirates.length, ...pirates);
}

/** Why a card of this hand may not be played to the open trick, or `null` if it may. */
export function whyNot(table: Table, own: Own, card: Card): Objection | { readonly code: 'marked' } | null {
  if (own.forced) return card === own.forced ? null : { code: 'marked' };
  return objectionTo(card, own.hand, openTrick(table)?.cards ?? [], table.variant.edition);
}
