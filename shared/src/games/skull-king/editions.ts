import type { SeatRange } from '../../engine/game';

export const EDITION_NAMES = ['standard', 'publisher'] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** The expansion's bonuses, which need an exact bid under any scoring. `locked-monster` pays the Locker's player. */
const EXPANSION_BONUSES = ['seven', 'eight', 'king-takes-con', 'mermaid-takes-con', 'locked-monster'] as const;

/** What the winner of a trick can find in it. `loot` is the standard edition's, laid beside a card. */
export type BonusKind =
  | 'mermaid-takes-king'
  | 'king-takes-pirate'
  | 'pirate-takes-mermaid'
  | 'fourteen'
  | 'black-fourteen'
  | 'loot'
  | (typeof EXPANSION_BONUSES)[number];

export function isOfExpansion(kind: BonusKind): boolean {
  return EXPANSION_BONUSES.some((added) => added === kind);
}

/** All that the two editions disagree on. */
export interface Edition {
  readonly seats: SeatRange;
  /** Whether a special card may be played by someone who could follow suit. */
  readonly specialsAlwaysLegal: boolean;
  /** Whether a led Escape leaves it to the next card to set a suit. */
  readonly escapeDefersLead: boolean;
  readonly mermaidBeatsNumbers: boolean;
  /** Whether Loot is a card of the hand that makes an alliance, or is held apart and laid beside one. */
  readonly loot: 'alliance' | 'beside';
  /** Whether the boxed game's options are offered, such as sea monsters, abilities, schedules and the expansion. */
  readonly extras: boolean;
  /** 0 where the edition has no such bonus. */
  readonly bonuses: Readonly<Record<BonusKind, number>>;
  readonly tieBreak: 'countback' | 'extra-round';
}

export const EDITIONS: Readonly<Record<EditionName, Edition>> = {
  standard: {
    seats: { min: 2, max: 6 },
    specialsAlwaysLegal: false,
    escapeDefersLead: false,
    mermaidBeatsNumbers: false,
    loot: 'beside',
    extras: false,
    bonuses: {
      'mermaid-takes-king': 50,
      'king-takes-pirate': 30,
      'pirate-takes-mermaid': 0,
      fourteen: 0,
      'black-fourteen': 0,
      loot: 20,
      seven: 0,
      eight: 0,
      'king-takes-con': 0,
      'mermaid-takes-con': 0,
      'locked-monster': 0,
    },
    tieBreak: 'countback',
  },
  publisher: {
    seats: { min: 2, max: 8 },
    specialsAlwaysLegal: true,
    escapeDefersLead: true,
    mermaidBeatsNumbers: true,
    loot: 'alliance',
    extras: true,
    bonuses: {
      'mermaid-takes-king': 40,
      'king-takes-pirate': 30,
      'pirate-takes-mermaid': 20,
      fourteen: 10,
      'black-fourteen': 20,
      loot: 0,
      seven: -5,
      eight: 5,
      'king-takes-con': 30,
      'mermaid-takes-con': 30,
      'locked-monster': 20,
    },
    tieBreak: 'extra-round',
  },
};
