import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Board, Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { alongArc, between, distance, type Piece, type Point } from '../../../kit';
import type { Picture } from '../../../kit/art';
import { fillPicture, type Fill, type FillPart, type Hidden } from '../art/fills';
import { ARROWHEAD, stride } from '../art/marks';
import { centreOf, FOOTING, RISE, riseOf, SQUARE, WALL, type Grid } from '../terrain/grid';
import { borderOf, boundariesOf, type Compass } from '../terrain/outline';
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

/** How far a wall, or the high ground beside it, reaches into each side of a square. */
function hiddenSides(board: Board, square: Square): Hidden {
  const boundaries = boundariesOf(board, square);
  const hidden = (side: Compass, byWall: number, byHeight: number): number => {
    const boundary = boundaries.find(({ facing }) => facing === side);
    if (boundary === undefined) return 0;
    const climb = riseOf(board, boundary.beyond) - riseOf(board, square);
    const reach = climb > 0 ? byHeight : climb === 0 && boundary.edge === 'wall' ? byWall : 0;
    return Math.round((100 * reach) / SQUARE);
  };
  const [across, along] = [WALL.thickness / 2, (WALL.thickness + WALL.height) / 2];
  return [
    hidden('north', along, FOOTING),
    hidden('east', across, 0),
    hidden('south', along, RISE),
    hidden('west', across, 0),
  ];
}

/** Colours in the floor of each square, leaving walls and roofs standing clear of it. */
export function filled(board: Board, squares: readonly Square[], fill: Fill, layer: number, part?: FillPart): Mark[] {
  return squares.flatMap((square) =>
    onSquares(board, [square], fillPicture(fill, part, hiddenSides(board, square)), layer),
  );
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
  const at = (position: number): Point => alongArc(from, to, lift * SQUARE, position / beads);
  return range(beads).map((index) => ({
    ...at(index + 0.5),
    rotation: angleOf(at(index), at(index + 1)),
    width: SQUARE,
    picture: bead,
    layer: LAYERS.lines,
  }));
}

/** A broken line whose tip stops short of the figure that it points at, and is never hidden by one. */
export function arrow(
  grid: Grid,
  ends: readonly [Square, Square],
  { bead, tip, lift }: { readonly bead: Picture; readonly tip: Picture; readonly lift: number },
): Mark[] {
  const beads = line(grid, ends, bead, lift).slice(0, -1);
  return beads.map((mark) => (mark === beads.at(-1) ? { ...mark, picture: tip, layer: LAYERS.aims } : mark));
}
