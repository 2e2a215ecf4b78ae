import type { SeatRange } from '../../engine/game';
import { range } from '../../engine/lists';
import {
  EXTRA_NUMBERS,
  NAMED_PIRATES,
  NUMBER_CARDS,
  TRICK_CHANGERS,
  ZERO_FOURTEENS,
  type Card,
  type TrickChanger,
} from './cards';
import { EDITIONS, type EditionName } from './editions';

/** `cannonball` is Rascal scoring in which each bid may also be fired as a Cannonball. */
export const SCORINGS = ['classic', 'rascal', 'cannonball'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const SCHEDULE_NAMES = [
  'one-to-ten',
  'evens',
  'six-to-ten',
  'five-of-five',
  'ten-of-ten',
  'odds-down',
  'whirlpool',
  'one-of-one',
] as const;
export type ScheduleName = (typeof SCHEDULE_NAMES)[number];

/** Cards dealt to each hand, round by round. */
const SCHEDULES: Readonly<Record<ScheduleName, readonly number[]>> = {
  'one-to-ten': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  evens: [2, 4, 6, 8, 10],
  'six-to-ten': [6, 7, 8, 9, 10],
  'five-of-five': [5, 5, 5, 5, 5],
  'ten-of-ten': [10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
  'odds-down': [9, 7, 5, 3, 1],
  whirlpool: [9, 7, 5, 3, 1, 9, 7, 5, 3, 1],
  'one-of-one': [1],
};

/** The limits of a schedule of one's own. */
export const MAX_CARDS = 10;
export const MAX_ROUNDS = 20;

/**
 * What the host chose. An option that the edition lacks is kept but has no effect, so editions switch freely. The
 * expansion's options may be absent: it is then off, and each of its trick changers is in. They are never filled in,
 * since that would change the views and records of matches without it.
 */
export interface Options extends Readonly<Partial<Record<TrickChanger, boolean>>> {
  readonly edition: EditionName;
  readonly tigress: boolean;
  readonly loot: boolean;
  readonly kraken: boolean;
  readonly whale: boolean;
  readonly abilities: boolean;
  readonly scoring: Scoring;
  readonly graybeard: boolean;
  /** A name, or the cards to deal in each round. */
  readonly schedule: ScheduleName | readonly number[];
  readonly expansion?: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  edition: 'standard',
  tigress: true,
  loot: false,
  kraken: false,
  whale: false,
  abilities: false,
  scoring: 'classic',
  graybeard: true,
  schedule: 'one-to-ten',
};

/** The options that are in force for one edition and number of seats. */
export interface Variant extends Options {
  readonly seats: number;
}

const WITHOUT_EXTRAS = {
  kraken: false,
  whale: false,
  abilities: false,
  scoring: 'classic',
  graybeard: false,
  schedule: 'one-to-ten',
} as const;

/** Hands are limited by the deck without its optional cards, so that eight seats never hold more than eight. */
const PLAIN_DECK_SIZE = 70;
const EXPANDED_DECK_SIZE = 84;
const EXPANDED_SEATS: SeatRange = { min: 2, max: 9 };

const NOT_FOR_TWO: readonly Card[] = ['monkey', 'plank', ...ZERO_FOURTEENS];

export function hasExpansion({ edition, expansion }: Pick<Options, 'edition' | 'expansion'>): boolean {
  return expansion === true && EDITIONS[edition].extras;
}

export function seatRangeOf(options: Pick<Options, 'edition' | 'expansion'>): SeatRange {
  return hasExpansion(options) ? EXPANDED_SEATS : EDITIONS[options.edition].seats;
}

export function variantOf(chosen: Partial<Options>, seats: number): Variant {
  const options = { ...DEFAULT_OPTIONS, ...chosen };
  if (!EDITIONS[options.edition].extras) return { ...options, ...WITHOUT_EXTRAS, seats };
  const graybeard = options.graybeard && seats === 2;
  return { ...options, tigress: true, graybeard, loot: options.loot && !graybeard, seats };
}

/** Cards in a whole trick: one for each seat, and one for Graybeard. */
export function handsIn({ seats, graybeard }: Variant): number {
  return graybeard ? seats + 1 : seats;
}

/** Cards dealt to each hand, round by round, not counting rounds that break a tie. */
export function scheduleOf(variant: Variant): number[] {
  const most = Math.floor((hasExpansion(variant) ? EXPANDED_DECK_SIZE : PLAIN_DECK_SIZE) / handsIn(variant));
  return cardsWanted(variant.schedule).map((cards) => Math.min(cards, most));
}

/** A schedule as it was chosen, before the deck limits it. */
export function cardsWanted(schedule: Options['schedule']): readonly number[] {
  return typeof schedule === 'string' ? SCHEDULES[schedule] : schedule;
}

/** The deck before it is shuffled. Its order is part of the record format. */
export function deckOf(variant: Variant): Card[] {
  const copies = (card: Card, count: number): Card[] => range(count).map(() => card);
  return [
    ...NUMBER_CARDS,
    ...(variant.abilities ? NAMED_PIRATES : copies('pirate', 5)),
    'skull-king',
    ...copies('mermaid', 2),
    ...copies('escape', 5),
    ...copies('tigress', variant.tigress ? 1 : 0),
    ...copies('loot', variant.loot ? 2 : 0),
    ...copies('kraken', variant.kraken ? 1 : 0),
    ...copies('whale', variant.whale ? 1 : 0),
    ...expansionCards(variant),
  ];
}

function expansionCards(variant: Variant): Card[] {
  if (!hasExpansion(variant)) return [];
  const changers = TRICK_CHANGERS.filter((card) => variant[card] !== false);
  const cards: Card[] = [...EXTRA_NUMBERS, ...ZERO_FOURTEENS, 'monkey', 'pirate-mary', ...changers];
  return cards.filter((card) => variant.seats > 2 || !NOT_FOR_TWO.includes(card));
}
