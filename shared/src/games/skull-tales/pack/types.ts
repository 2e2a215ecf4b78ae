import type { Look, Prop } from './look';

/** The cards and maps of a match, as plain data. It has the shape of the YAML file, with every default filled in. */
export interface Pack {
  readonly format: 1;
  readonly name: string;
  readonly skills: readonly Skill[];
  readonly pirates: readonly PirateCard[];
  readonly gear: readonly GearCard[];
  readonly enemies: readonly EnemyCard[];
  /** Scenarios I, II and III, in that order. */
  readonly scenarios: readonly Scenario[];
}

/** What is printed on a card or a map. */
export interface CardWords {
  readonly name: string;
  readonly title: string;
  readonly text: string;
}

export interface Worded {
  /** By language, in lower case. It has no default, so that the seal of a pack without it stays as it is. */
  readonly translations?:
    Readonly<Record<string, { readonly [Part in keyof CardWords]?: string | undefined }>> | undefined;
}

export const STATS = [
  'melee',
  'melee-damage',
  'ranged',
  'ranged-damage',
  'range',
  'defence',
  'strength',
  'agility',
  'intelligence',
  'movement',
] as const;
export type Stat = (typeof STATS)[number];

/** When a bonus counts. The last four are about the other figure in an attack or a push. */
export const CONDITIONS = [
  'always',
  'wounded',
  'on-high-ground',
  'beside-a-friend',
  'against-enemies',
  'against-pirates',
  'against-wounded',
  'against-outnumbered',
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Exceptions to the core rules. */
export const TALENTS = [
  'swimmer',
  'sure-footed',
  'slippery',
  'porter',
  'point-blank',
  'piercing',
  'rough',
  'hardy',
] as const;
export type Talent = (typeof TALENTS)[number];

export interface Bonus {
  readonly to: Stat;
  readonly amount: number;
  readonly when: Condition;
}

/** A strike hits one foe, that foe and the foes next to it, or every foe in range. */
export const SPREADS = ['one', 'blast', 'all'] as const;
export type Spread = (typeof SPREADS)[number];

/** What an action Skill, or using a gear card, does. A range of 0 is the figure itself, and 1 is arm's reach. */
export type Effect =
  | { readonly effect: 'heal'; readonly amount: number; readonly range: number }
  | { readonly effect: 'guard'; readonly dice: number; readonly range: number }
  | {
      readonly effect: 'strike';
      readonly dice: number;
      readonly damage: number;
      readonly range: number;
      readonly spread: Spread;
    }
  | { readonly effect: 'leap'; readonly range: number }
  | { readonly effect: 'hook'; readonly range: number };

/** What Skills and gear have in common. */
export interface Ability extends Worded {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly bonuses: readonly Bonus[];
  readonly talents: readonly Talent[];
  /** `null` when it is only passive. */
  readonly action: Effect | null;
}

export interface Skill extends Ability {
  /** How often each figure may take its action in a match; `null` for no limit. */
  readonly uses: number | null;
}

/** Gear with an action is discarded when used. */
export interface GearCard extends Ability {
  readonly prop: Prop;
}

export interface Melee {
  readonly dice: number;
  readonly damage: number;
}

export interface Ranged extends Melee {
  readonly range: number;
}

/** The numbers that Pirates and Enemies both have. */
export interface Attributes {
  readonly health: number;
  readonly movement: number;
  readonly strength: number;
  readonly melee: Melee;
  readonly ranged: Ranged | null;
}

/** A pet or a twin is never dealt: it joins with the Pirate who names it as a companion. */
export const ROLES = ['pirate', 'pet', 'twin'] as const;
export type Role = (typeof ROLES)[number];

export interface PirateCard extends Attributes, Worded {
  readonly id: string;
  readonly name: string;
  /** A word or two on how it plays, such as "Duellist". */
  readonly title: string;
  readonly cost: number;
  readonly initiative: number;
  readonly agility: number;
  readonly intelligence: number;
  readonly skills: readonly string[];
  readonly role: Role;
  readonly companion: string | null;
  readonly look: Look;
}

export const BEHAVIOURS = ['guard', 'charge', 'skirmish', 'hunt'] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export interface EnemyLine extends Attributes {
  readonly defence: number;
}

export interface EnemyCard extends Worded {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly behaviour: Behaviour;
  /** It leaves a Fallen Enemy token, as a Skeleton does. */
  readonly rises: boolean;
  readonly normal: EnemyLine;
  /** For four players. */
  readonly hard: EnemyLine;
  readonly look: Look;
}

export const THEMES = ['village', 'tavern', 'island', 'cave', 'ship'] as const;
export type Theme = (typeof THEMES)[number];

/** A named, square part of a map. Its top left square is counted from 1. */
export interface Tile {
  readonly name: string;
  readonly theme: Theme;
  readonly column: number;
  readonly row: number;
  readonly size: number;
}

/** What a letter on a map stands for. */
export interface EnemyMark {
  readonly mark: string;
  readonly enemy: string;
  /** The fewest players with which it is placed. */
  readonly players: number;
}

export interface Scenario extends Worded {
  readonly name: string;
  readonly text: string;
  readonly rounds: number;
  readonly tiles: readonly Tile[];
  readonly legend: readonly EnemyMark[];
  /** Enemies that start on `tiles` sleep until there is fighting on the tile `alarm`. */
  readonly sleepers: { readonly tiles: readonly string[]; readonly alarm: string } | null;
  /** The drawing. `boardOf` reads it. */
  readonly map: string;
}
