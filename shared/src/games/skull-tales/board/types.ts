/** `row * width + column`, from the top left. */
export type Square = number;

/** Where a figure is while it is off the board. */
export const NOWHERE: Square = -1;

/** `void` lies outside every tile. */
export type Terrain = 'void' | 'ground' | 'water' | 'obstacle' | 'gap' | 'high';

export type Edge = 'open' | 'wall' | 'doorway';

/** What a map's drawing says. Every list but `areas`, `goals`, `gear` and `marks` is by square. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly Terrain[];
  /** The edge between a square and the next to its east. The rim of the map is not listed. */
  readonly east: readonly Edge[];
  readonly south: readonly Edge[];
  /** The squares of each deployment area. Areas are counted from 0 here, and from 1 on the map. */
  readonly areas: readonly (readonly Square[])[];
  readonly goals: readonly Square[];
  readonly gear: readonly Square[];
  /** The letters that stand for Enemies, in reading order. */
  readonly marks: readonly { readonly square: Square; readonly mark: string }[];
}

/** One Jump/Climb action. */
export interface Crossing {
  readonly to: Square;
  readonly kind: 'gap' | 'obstacle' | 'up' | 'down';
}

/** A layout with its geometry worked out, by square. */
export interface Board extends Layout {
  /** Squares that are one step of a Move away. */
  readonly steps: readonly (readonly Square[])[];
  /** Squares within arm's reach: next to this one with no wall between, on either level. */
  readonly touching: readonly (readonly Square[])[];
  /** Those of `touching` that are on the same level, where a foe engages. */
  readonly beside: readonly (readonly Square[])[];
  readonly crossings: readonly (readonly Crossing[])[];
  /** Which stretch of high ground a square is part of, from 1; 0 for any other square. */
  readonly plateau: readonly number[];
  /** Filled on demand by `sightBetween`. */
  readonly sightCache: Uint8Array;
  /** Filled on demand by `distancesTo`. */
  readonly distanceCache: (Uint8Array | null)[];
}
