import type { Seat } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { SUITS, type Card, type PlayedCard, type Suit } from './cards';
import { EDITIONS, type BonusKind } from './editions';
import { answers, ledSuit, objectionTo, type Objection } from './following';
import type { Alliance } from './scoring';
import { outcomeOf, type TrickReason } from './trick';
import type { Own, Table, Trick } from './types';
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

export function readTrick(table: Pick<Table, 'variant' | 'dealer'>, trick: Trick): TrickReading {
  const { variant } = table;
  const seatOf = (place: number): Seat => seatAt(variant, openerOf(table), trick.leader, place);
  const laid = trick.loot ?? [];
  const plays = trick.cards.map((card, place) => {
    const seat = seatOf(place);
    return { seat, card, loot: laid.filter((giver) => giver === seat).length };
  });
  if (plays.length === 0) {
    return { plays, ledSuit: null, winner: null, nextLead: trick.leader, reason: null, bonuses: [], alliances: [] };
  }

  const outcome = outcomeOf(trick.cards, variant.edition);
  const winner = outcome.winner === null ? null : seatOf(outcome.winner);
  return {
    plays,
    ledSuit: ledSuit(trick.cards, variant.edition),
    winner,
    nextLead: seatOf(outcome.nextLead),
    reason: outcome.reason,
    bonuses: [...outcome.bonuses, ...laid.map((): BonusKind => 'loot')],
    alliances: winner === null ? [] : alliancesWith(winner, plays),
  };
}

function alliancesWith(winner: Seat, plays: TrickReading['plays']): Alliance[] {
  return plays.filter(({ seat, card }) => card === 'loot' && seat !== winner).map(({ seat }) => [seat, winner]);
}

/** The trick being played, or `null` between tricks and rounds. */
export function openTrick({ tricks, variant }: Table): Trick | null {
  const trick = tricks.at(-1);
  return trick && trick.cards.length < handsIn(variant) ? trick : null;
}

function finishedTricks(table: Table): readonly Trick[] {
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
    tricks.flatMap(({ winner, bonuses }) => (winner === seat ? bonuses : []));
  return {
    bonuses: range(table.variant.seats).map(bonusesOf),
    alliances: tricks.flatMap(({ alliances }) => alliances),
  };
}

/** Cards in a hand, or in Graybeard's pile. Loot that is held apart does not count. */
export function handSize(table: Table, seat: Seat): number {
  const { phase, variant } = table;
  const trick = openTrick(table);
  const hasPlayed = trick?.cards.some((_, place) => seatAt(variant, openerOf(table), trick.leader, place) === seat);
  const drawn = phase.name === 'bendt' && phase.seat === seat ? phase.discardsLeft : 0;
  return table.cards - finishedTricks(table).length - (hasPlayed ? 1 : 0) + drawn;
}

/** The suits that a seat has shown it lacks. What it showed before drawing with Bendt no longer holds. */
export function voidsOf(table: Table, seat: Seat): Suit[] {
  const { variant, draw } = table;
  if (isGraybeard(variant, seat)) return [];
  const shown = table.tricks.slice(draw?.seat === seat ? draw.afterTricks : 0).map(({ leader, cards }) => {
    const place = cards.findIndex((_, at) => seatAt(variant, openerOf(table), leader, at) === seat);
    const led = place < 0 ? null : ledSuit(cards.slice(0, place), variant.edition);
    return led === null || answers(itemAt(cards, place), led, variant.edition) ? null : led;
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
export function whyNot(table: Table, own: Own, card: Card): Objection | null {
  return objectionTo(card, own.hand, openTrick(table)?.cards ?? [], table.variant.edition);
}
