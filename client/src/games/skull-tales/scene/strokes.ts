import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { alongArc, between, distance, type Piece, type Point } from '../../../kit';
import type { Picture } from '../../../kit/art';
import { ARROWHEAD, stride } from '../art/marks';
import { centreOf, SQUARE, type Grid } from '../terrain/grid';
import { borderOf } from '../terrain/outline';
import { LAYERS } from './layers';

/** A piece that never glides from one place to another, so it needs no key of its own. */
export type Mark = Omit<Piece, 'key'>;

const BEAD_SPACING = SQUARE * 0.36;

export function keyed(marks: readonly Mark[]): Piece[] {
  return marks.map((mark, index) => ({ ...mark, key: String(index) }));
}

function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function onSquares(grid: Grid, squares: readonly Square[], picture: Picture, layer: number): Mark[] {
  return squares.map((square) => ({ ...centreOf(grid, square), width: SQUARE, picture, layer }));
}

export function round(
  grid: Grid,
  squares: readonly Square[],
  picture: Picture,
  layer: number = LAYERS.borders,
): Mark[] {
  return borderOf(grid, squares).map(({ from, to }) => ({
    ...between(from, to, 0.5),
    rotation: angleOf(from, to),
    width: SQUARE,
    picture,
    layer,
  }));
}

export function path(grid: Grid, squares: readonly Square[]): Mark[] {
  const centres = squares.map((square) => centreOf(grid, square));
  return centres.slice(1).flatMap((to, index) => {
    const from = itemAt(centres, index);
    const pose = { ...between(from, to, 0.5), rotation: angleOf(from, to), width: SQUARE };
    const length = distance(from, to) / SQUARE;
    const tip = { ...pose, ...to, picture: ARROWHEAD, layer: LAYERS.lines };
    return [
      { ...pose, picture: stride(length, 'outline'), layer: LAYERS.pathOutlines },
      { ...pose, picture: stride(length, 'colour'), layer: LAYERS.paths },
      ...(index === centres.length - 2 ? [tip] : []),
    ];
  });
}

/** A broken line from the middle of one square to another's, which rises by `lift` squares on the way. */
export function line(grid: Grid, ends: readonly [Square, Square], bead: Picture, lift = 0): Mark[] {
  const [from, to] = [centreOf(grid, ends[0]), centreOf(grid, ends[1])];
  const beads = Math.round((distance(from, to) + lift * SQUARE) / BEAD_SPACING);
  return range(beads).map((index) => ({
    ...alongArc(from, to, lift * SQUARE, (index + 0.5) / beads),
    rotation: angleOf(from, to),
    width: SQUARE,
    picture: bead,
    layer: LAYERS.lines,
  }));
}
