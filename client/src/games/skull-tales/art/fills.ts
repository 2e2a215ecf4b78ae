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
  /** A tile lies this far inside its square, and has an edge. Without it, the whole square is washed. */
  readonly inset?: number;
  /** An SVG path in a box of 100. */
  readonly pattern?: string;
  readonly patternWidth?: number;
}

/** How much of each side of a square is hidden by a wall or by high ground, in a box of 100. */
export type Hidden = readonly [north: number, east: number, south: number, west: number];

const BOX = 100;
const EDGE_WIDTH = 2;
const FRAME_WIDTH = 6;

const GO = { wash: '#c8ffde', opacity: 0.76, line: '#08381f' };
/** Danger can cover most of a map, so its pattern keeps to one corner of each square. */
const RED = { wash: '#8c0630', opacity: 0.33, line: '#30020b' };
const PLUM = { wash: '#5e0c8c', opacity: 0.33, line: '#22042c' };

export const FILLS = {
  /** One Move away. */
  near: { name: 'near', ...GO, inset: 6 },
  /** Two Moves away. */
  far: { name: 'far', ...GO, inset: 32 },
  /** Reached by a Jump/Climb, or aimed at by a tool. */
  spot: {
    name: 'spot',
    wash: '#ffe25c',
    opacity: 0.82,
    line: '#4a2c00',
    inset: 6,
    pattern: 'M32 52L50 34L68 52M32 70L50 52L68 70',
    patternWidth: 7,
  },
  /** Within range of the player's own attack. */
  range: {
    name: 'range',
    wash: '#ffe9a8',
    opacity: 0.66,
    line: '#521400',
    inset: 6,
    pattern: 'M50 42v16M42 50h16',
    patternWidth: 5,
  },
  /** Under a foe that can be attacked, or where a foe can walk. */
  foe: { name: 'foe', wash: '#e0240f', opacity: 0.75, line: '#3d020a', inset: 6 },
  /** An Enemy can strike here. */
  enemy: { name: 'enemy', ...RED, pattern: 'M9 26L26 9M9 41L41 9', patternWidth: 5 },
  /** A rival who has yet to act can strike here. */
  rival: { name: 'rival', ...PLUM, pattern: 'M14 14l16 16M14 30l16 -16', patternWidth: 5.5 },
  /** A rival who has acted could strike here next round. */
  acted: { name: 'acted', ...PLUM, opacity: 0.24, pattern: 'M14 17h16', patternWidth: 5.5 },
  /** A sleeper could strike here if it woke, or bones if they rose. */
  possible: { name: 'possible', ...RED, pattern: 'M14 14h.1M29 14h.1M14 29h.1', patternWidth: 8 },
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
      if (pattern === undefined) return;
      // A deeper frame keeps danger's own hue, whatever the ground has made of the wash.
      if (inset === 0 && part !== 'pattern')
        clipped(brush, shape, () => stroke(brush, shape, faded(wash, opacity), FRAME_WIDTH));
      if (part === 'wash') return;
      if (inset === 0) brush.translate(left, top);
      stroke(brush, pattern, line, patternWidth);
    },
  };
}
