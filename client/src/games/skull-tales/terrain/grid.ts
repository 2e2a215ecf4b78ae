import { NOWHERE, type Layout, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Point, Size } from '../../../kit';

/** The side of a square, in the map's own units. */
export const SQUARE = 64;

/** The band round the squares, which holds their letters and numbers. */
export const MARGIN = 40;

export type Grid = Pick<Layout, 'width' | 'height'>;

export function mapSize(grid: Grid): Size {
  return { width: grid.width * SQUARE + 2 * MARGIN, height: grid.height * SQUARE + 2 * MARGIN };
}

export function cornerOf(grid: Grid, square: Square): Point {
  return { x: (square % grid.width) * SQUARE, y: Math.floor(square / grid.width) * SQUARE };
}

export function centreOf(grid: Grid, square: Square): Point {
  const corner = cornerOf(grid, square);
  return { x: corner.x + SQUARE / 2, y: corner.y + SQUARE / 2 };
}

/** `NOWHERE` off the map. */
export function squareUnder(grid: Grid, point: Point): Square {
  const column = Math.floor(point.x / SQUARE);
  const row = Math.floor(point.y / SQUARE);
  return column >= 0 && column < grid.width && row >= 0 && row < grid.height ? row * grid.width + column : NOWHERE;
}

/** The square so many columns east and rows south, or `NOWHERE`. */
export function shifted(grid: Grid, square: Square, east: number, south: number): Square {
  const centre = centreOf(grid, square);
  return squareUnder(grid, { x: centre.x + east * SQUARE, y: centre.y + south * SQUARE });
}

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function squareName(grid: Grid, square: Square): string {
  return `${columnName(square % grid.width)}${Math.floor(square / grid.width) + 1}`;
}
