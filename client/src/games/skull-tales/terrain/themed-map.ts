import { range } from '@three-skulls/shared/engine/lists';
import { boardOf } from '@three-skulls/shared/games/skull-tales/board/board';
import { tileAt } from '@three-skulls/shared/games/skull-tales/board/squares';
import type { Board, Square, Terrain } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Scenario, Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import { boundariesOf } from './outline';
import { shifted } from './grid';

/** A map with what painting it needs: each square's theme, and which squares are indoors. */
export interface ThemedMap {
  readonly board: Board;
  /** By square; `null` outside every tile. */
  readonly themes: readonly (Theme | null)[];
  /** Squares that walls and doorways shut off from the street. */
  readonly indoors: ReadonlySet<Square>;
}

/** Any walled space that is larger is painted as a yard. */
const MAX_ROOM_SQUARES = 36;

export function themedMapOf(scenario: Scenario): ThemedMap {
  const board = boardOf(scenario);
  const themes = board.terrain.map((_, square) => tileAt(scenario, board, square)?.theme ?? null);
  return { board, themes, indoors: new Set(roomsOf(board).flat()) };
}

export function squaresOf(map: ThemedMap, terrains: readonly Terrain[], themes?: readonly Theme[]): Square[] {
  return range(map.themes.length).filter(
    (square) =>
      terrains.some((terrain) => terrain === map.board.terrain[square]) &&
      (themes === undefined || themes.some((theme) => theme === map.themes[square])),
  );
}

/** The eight squares round one, with `NOWHERE` for those off the map. */
export function around(board: Board, square: Square): Square[] {
  return [-1, 0, 1]
    .flatMap((south) => [-1, 0, 1].map((east) => shifted(board, square, east, south)))
    .filter((other) => other !== square);
}

function roomsOf(board: Board): Square[][] {
  const unvisited = new Set(range(board.terrain.length).filter((square) => isFloor(board, square)));
  const rooms = [];
  for (const first of unvisited) {
    const space = [first];
    unvisited.delete(first);
    for (const square of space) space.push(...openNeighbours(board, square).filter((next) => unvisited.delete(next)));
    if (space.length <= MAX_ROOM_SQUARES && space.some((square) => hasDoorway(board, square))) rooms.push(space);
  }
  return rooms;
}

function isFloor(board: Board, square: Square): boolean {
  return board.terrain[square] === 'ground' || board.terrain[square] === 'obstacle';
}

function openNeighbours(board: Board, square: Square): Square[] {
  return boundariesOf(board, square).flatMap(({ beyond, edge }) => (edge === 'open' ? [beyond] : []));
}

function hasDoorway(board: Board, square: Square): boolean {
  return boundariesOf(board, square).some(({ edge }) => edge === 'doorway');
}
