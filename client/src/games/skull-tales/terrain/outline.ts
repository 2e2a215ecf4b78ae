import { NOWHERE, type Board, type Edge, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Point } from '../../../kit';
import { cornerOf, shifted, SQUARE, type Grid } from './grid';

export type Compass = 'north' | 'east' | 'south' | 'west';

/** One side of a square. It runs clockwise, so the square lies on its right. */
export interface Side {
  readonly square: Square;
  readonly facing: Compass;
  readonly from: Point;
  readonly to: Point;
}

const SIDES = [
  { facing: 'north', east: 0, south: -1, from: [0, 0], to: [1, 0] },
  { facing: 'east', east: 1, south: 0, from: [1, 0], to: [1, 1] },
  { facing: 'south', east: 0, south: 1, from: [1, 1], to: [0, 1] },
  { facing: 'west', east: -1, south: 0, from: [0, 1], to: [0, 0] },
] as const;

/** The sides that part a set of squares from the rest. */
export function borderOf(grid: Grid, squares: readonly Square[]): Side[] {
  const inside = new Set(squares);
  return squares.flatMap((square) => {
    const corner = cornerOf(grid, square);
    const at = ([x, y]: readonly [number, number]): Point => ({ x: corner.x + x * SQUARE, y: corner.y + y * SQUARE });
    return SIDES.filter(({ east, south }) => !inside.has(shifted(grid, square, east, south))).map(
      ({ facing, from, to }) => ({ square, facing, from: at(from), to: at(to) }),
    );
  });
}

/** The border as closed loops: clockwise round each patch, and anticlockwise round each hole. */
export function loopsOf(grid: Grid, squares: readonly Square[]): Side[][] {
  const unused = new Set(borderOf(grid, squares));
  const loops = [];
  for (const first of unused) {
    const loop = [];
    for (let side: Side | undefined = first; side !== undefined; side = sideAfter(side, unused)) {
      unused.delete(side);
      loop.push(side);
      if (side.to.x === first.from.x && side.to.y === first.from.y) break;
    }
    loops.push(loop);
  }
  return loops;
}

/** Where two patches meet at a corner, keeping to the same square keeps them apart. */
function sideAfter(side: Side, unused: ReadonlySet<Side>): Side | undefined {
  const following = [...unused].filter(({ from }) => from.x === side.to.x && from.y === side.to.y);
  return following.find(({ square }) => square === side.square) ?? following[0];
}

export interface Boundary {
  readonly facing: Compass;
  readonly beyond: Square;
  readonly edge: Edge;
}

/** What lies on each side of a square, leaving out the rim of the map. */
export function boundariesOf(board: Board, square: Square): Boundary[] {
  const north = shifted(board, square, 0, -1);
  const west = shifted(board, square, -1, 0);
  const boundaries: Boundary[] = [
    { facing: 'north', beyond: north, edge: board.south[north] ?? 'open' },
    { facing: 'east', beyond: shifted(board, square, 1, 0), edge: board.east[square] ?? 'open' },
    { facing: 'south', beyond: shifted(board, square, 0, 1), edge: board.south[square] ?? 'open' },
    { facing: 'west', beyond: west, edge: board.east[west] ?? 'open' },
  ];
  return boundaries.filter(({ beyond }) => beyond !== NOWHERE);
}
