import { NOWHERE, type Board, type Edge, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { shifted } from './grid';
import type { Compass } from './outline';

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
