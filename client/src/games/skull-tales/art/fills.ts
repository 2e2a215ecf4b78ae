import { range } from '@three-skulls/shared/engine/lists';
import { NAVY } from '../../../kit';
import type { Picture } from '../../../kit/art';
import { clipped, faded, fill, rounded, stroke } from '../../../kit/brush';

/**
 * How a square is coloured in. Hue is never the only sign: where a Pirate can go is lighter than any ground, danger is
 * darker, and each kind has its own pattern.
 */
export interface Fill {
  readonly name: string;
  readonly wash: string;
  readonly opacity: number;
  /** The colour of the edge and the pattern. */
  readonly line: string;
  /** A tile lies this far inside its square, and has an edge. Without it, squares run together into one area. */
  readonly inset?: number;
  /** An SVG path in a box of 100. */
  readonly pattern?: string;
  readonly patternWidth?: number;
}

/** How much of each side of a square is hidden by a wall or by high ground, in a box of 100. */
export type Hidden = readonly [north: number, east: number, south: number, west: number];

const BOX = 100;
const EDGE_WIDTH = 3;

function hatching(slope: 1 | -1): string {
  return range(5)
    .map((line) => `M${line * 50 - 110} ${50 - slope * 60}l120 ${slope * 120}`)
    .join('');
}

const GO = { wash: '#d4ffd8', opacity: 0.85, line: '#0a3f24' };
const RED = { wash: '#b00840', opacity: 0.35, line: '#3c020e' };
const PLUM = { wash: '#6a1080', opacity: 0.32, line: '#36063f' };

export const FILLS = {
  /** One Move away. */
  near: { name: 'near', ...GO, inset: 6 },
  /** Two Moves away. */
  far: { name: 'far', ...GO, inset: 27 },
  /** Reached by a Jump/Climb, or aimed at by a tool. */
  spot: {
    name: 'spot',
    wash: '#ffdf3d',
    opacity: 0.92,
    line: '#4a2c00',
    inset: 6,
    pattern: 'M32 52L50 34L68 52M32 70L50 52L68 70',
    patternWidth: 7,
  },
  /** Within range of the player's own attack. */
  range: {
    name: 'range',
    wash: '#ffe9a8',
    opacity: 0.86,
    line: '#6b1a00',
    inset: 6,
    pattern: 'M50 30v11M50 70v-11M30 50h11M70 50h-11',
    patternWidth: 6,
  },
  /** Under a foe that can be attacked, or where a foe can walk. */
  foe: { name: 'foe', wash: '#b80f1e', opacity: 0.72, line: '#3d020a', inset: 6 },
  /** An Enemy can strike here. */
  enemy: { name: 'enemy', ...RED, pattern: hatching(-1), patternWidth: 5 },
  /** A rival who has yet to act can strike here. */
  rival: { name: 'rival', ...PLUM, pattern: hatching(1) + hatching(-1), patternWidth: 3 },
  /** A rival who has acted could strike here next round. */
  acted: { name: 'acted', ...PLUM, opacity: 0.24, pattern: 'M15 15l20 20M65 65l20 20', patternWidth: 5 },
  /** A sleeper could strike here if it woke, or bones if they rose. */
  possible: {
    name: 'possible',
    ...RED,
    pattern: 'M25 25h.1M75 25h.1M25 75h.1M75 75h.1',
    patternWidth: 10,
  },
} satisfies Record<string, Fill>;

export const UNSEEN: Fill = { name: 'unseen', wash: NAVY, opacity: 0.68, line: NAVY };

/** Danger's wash lies under the tiles of a Move and its pattern over them, so that both can be read on one square. */
export type FillPart = 'whole' | 'wash' | 'pattern';

export function fillPicture(style: Fill, part: FillPart = 'whole', hidden: Hidden = [0, 0, 0, 0]): Picture {
  const { name, wash, opacity, line, inset = 0, pattern, patternWidth = 0 } = style;
  const [north, east, south, west] = hidden;
  const clear = (side: number): number => Math.max(inset, side + Math.min(inset, EDGE_WIDTH));
  return {
    id: `tales/fill/${name}/${part}/${hidden.join()}`,
    width: BOX,
    height: BOX,
    paint(brush) {
      const [left, top] = [clear(west), clear(north)];
      const shape = rounded(left, top, BOX - left - clear(east), BOX - top - clear(south), inset > 0 ? 10 : 0);
      if (part !== 'pattern') fill(brush, shape, faded(wash, opacity));
      if (inset > 0) stroke(brush, shape, line, EDGE_WIDTH);
      if (pattern && part !== 'wash') clipped(brush, shape, () => stroke(brush, pattern, line, patternWidth));
    },
  };
}
