import { range } from '../../engine/lists';
import { NAMED_PIRATES, NUMBER_CARDS, type Card } from './cards';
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
  'one-of-one',
] as const;
export type ScheduleName = (typeof SCHEDULE_NAMES)[number];

/** Cards dealt to each hand, round by round. */
export const SCHEDULES: Readonly<Record<ScheduleName, readonly number[]>> = {
  'one-to-ten': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  evens: [2, 4, 6, 8, 10],
  'six-to-ten': [6, 7, 8, 9, 10],
  'five-of-five': [5, 5, 5, 5, 5],
  'ten-of-ten': [10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
  'odds-down': [9, 7, 5, 3, 1],
  'one-of-one': [1],
};

/** What the host chose. An option that the edition lacks is kept but has no effect, so editions switch freely. */
export interface Options {
  readonly edition: EditionName;
  readonly tigress: boolean;
  readonly loot: boolean;
  readonly kraken: boolean;
  readonly whale: boolean;
  readonly abilities: boolean;
  readonly scoring: Scoring;
  readonly graybeard: boolean;
  readonly schedule: ScheduleName;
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
  const most = Math.floor(PLAIN_DECK_SIZE / handsIn(variant));
  return SCHEDULES[variant.schedule].map((cards) => Math.min(cards, most));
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
  ];
}
