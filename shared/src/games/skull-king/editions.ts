import type { SeatRange } from '../../engine/game';

export const EDITION_NAMES = ['standard', 'publisher'] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** What the winner of a trick can find in it. `loot` is the standard edition's, laid beside a card. */
export type BonusKind =
  'mermaid-takes-king' | 'king-takes-pirate' | 'pirate-takes-mermaid' | 'fourteen' | 'black-fourteen' | 'loot';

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
  /** Whether the boxed game's options are offered: sea monsters, abilities, Rascal scoring, Graybeard, schedules. */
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
    },
    tieBreak: 'extra-round',
  },
};
