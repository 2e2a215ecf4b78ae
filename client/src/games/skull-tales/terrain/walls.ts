import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import { between, INK, type Point } from '../../../kit';
import { fill, inked, rounded, stroke, type Brush } from '../../../kit/brush';
import { boundariesOf } from './outline';
import { cornerOf, SQUARE, WALL } from './grid';
import { SHADOW, shadowOf } from './shapes';
import type { ThemedMap } from './themed-map';

interface Masonry {
  readonly top: string;
  readonly front: string;
}

const STONE: Masonry = { top: '#8e8d96', front: '#4a4853' };
const TIMBER: Masonry = { top: '#8a5227', front: '#40220e' };
const ROCK: Masonry = { top: '#625b75', front: '#2b2738' };
export const MASONRY: Readonly<Record<Theme, Masonry>> = {
  village: STONE,
  island: STONE,
  tavern: STONE,
  ship: TIMBER,
  cave: ROCK,
};

const { thickness: THICKNESS, height: HEIGHT } = WALL;
const DOORSTEP = '#b08a52';

interface Span {
  readonly from: Point;
  readonly to: Point;
  readonly isDoorway: boolean;
  readonly masonry: Masonry;
}

/** Paints all shadows, then all fronts, then all tops, so that walls join without a seam. */
export function paintWalls(brush: Brush, map: ThemedMap): void {
  const spans = map.themes.flatMap((_, square) => spansOf(map, square));
  const walls = spans.filter(({ isDoorway }) => !isDoorway);
  const doorways = spans.filter(({ isDoorway }) => isDoorway);

  for (const doorway of doorways) paintDoorstep(brush, doorway);
  const footprint = new Path2D();
  for (const wall of walls) footprint.addPath(slab(wall, HEIGHT / 2, 0));
  fill(brush, shadowOf(footprint, HEIGHT), SHADOW);
  for (const wall of walls) stroke(brush, slab(wall, -HEIGHT / 2, HEIGHT), INK, 2.5);
  for (const wall of walls) fill(brush, slab(wall, -HEIGHT / 2, HEIGHT), wall.masonry.front);
  for (const wall of walls) fill(brush, slab(wall, -HEIGHT / 2, 0), wall.masonry.top);
  for (const wall of walls) paintJoints(brush, wall);
  for (const { from, to } of doorways) for (const end of [from, to]) paintDoorpost(brush, end);
}

function spansOf({ board, themes }: ThemedMap, square: Square): Span[] {
  const { x, y } = cornerOf(board, square);
  const to = { x: x + SQUARE, y: y + SQUARE };
  return boundariesOf(board, square).flatMap(({ facing, beyond, edge }) => {
    if (edge === 'open' || facing === 'north' || facing === 'west') return [];
    // The side of high ground is a wall already, and is painted with it.
    if ((board.terrain[square] === 'high') !== (board.terrain[beyond] === 'high')) return [];
    const from = facing === 'east' ? { x: to.x, y } : { x, y: to.y };
    const masonry = MASONRY[themes[square] ?? themes[beyond] ?? 'village'];
    return [{ from, to, isDoorway: edge === 'doorway', masonry }];
  });
}

function slab({ from, to }: Span, drop: number, height: number): Path2D {
  const [width, length] = [to.x - from.x + THICKNESS, to.y - from.y + THICKNESS];
  return rounded(from.x - THICKNESS / 2, from.y - THICKNESS / 2 + drop, width, length + height, 1);
}

function paintJoints(brush: Brush, { from, to, masonry }: Span): void {
  const joints = [0.17, 0.5, 0.83].map((share) => {
    const { x, y } = between(from, to, share);
    return from.y === to.y
      ? `M${x} ${y - (THICKNESS + HEIGHT) / 2}v${THICKNESS}`
      : `M${x - THICKNESS / 2} ${y}h${THICKNESS}`;
  });
  stroke(brush, joints.join(''), `${masonry.front}b0`, 1.2);
}

function paintDoorstep(brush: Brush, doorway: Span): void {
  fill(brush, slab(doorway, 0, 0), `${DOORSTEP}90`);
  stroke(brush, slab(doorway, 0, 0), `${TIMBER.front}70`, 1);
}

function paintDoorpost(brush: Brush, { x, y }: Point): void {
  inked(brush, rounded(x - 7, y - 17, 14, 31, 2), TIMBER.front, 1.3);
  inked(brush, rounded(x - 7, y - 17, 14, 13, 2), DOORSTEP, 1.3);
}
