import { NOWHERE, type Layout, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Point, Size } from '../../../kit';

/** The side of a square, in the map's own units. */
export const SQUARE = 64;

/** The band round the squares, which holds their letters and numbers. */
export const MARGIN = 40;

/** How far the top of high ground is drawn above its squares, and how far its front reaches below them. */
export const RISE = 17;
export const FOOTING = 7;

export const WALL = { thickness: 10, height: 15 };

/** Without `terrain` a grid is flat. */
export type Grid = Pick<Layout, 'width' | 'height'> & Partial<Pick<Layout, 'terrain'>>;

export function riseOf(grid: Grid, square: Square): number {
  return grid.terrain?.[square] === 'high' ? RISE : 0;
}

export function mapSize(grid: Grid): Size {
  return { width: grid.width * SQUARE + 2 * MARGIN, height: grid.height * SQUARE + 2 * MARGIN };
}

export function cornerOf(grid: Grid, square: Square): Point {
  return { x: (square % grid.width) * SQUARE, y: Math.floor(square / grid.width) * SQUARE };
}

/** Where things stand on a square, which on high ground is the middle of its raised top. */
export function centreOf(grid: Grid, square: Square): Point {
  const corner = cornerOf(grid, square);
  return { x: corner.x + SQUARE / 2, y: corner.y + SQUARE / 2 - riseOf(grid, square) };
}

function squareAt(grid: Grid, column: number, row: number): Square {
  return column >= 0 && column < grid.width && row >= 0 && row < grid.height ? row * grid.width + column : NOWHERE;
}

/** The square that is seen at a point, where high ground hides part of the one behind it. `NOWHERE` off the map. */
export function squareUnder(grid: Grid, { x, y }: Point): Square {
  const under = (rise: number): Square => squareAt(grid, Math.floor(x / SQUARE), Math.floor((y + rise) / SQUARE));
  return riseOf(grid, under(RISE)) > 0 ? under(RISE) : under(0);
}

/** The square so many columns east and rows south, or `NOWHERE`. */
export function shifted(grid: Grid, square: Square, east: number, south: number): Square {
  return squareAt(grid, (square % grid.width) + east, Math.floor(square / grid.width) + south);
}

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function squareName(grid: Grid, square: Square): string {
  return `${columnName(square % grid.width)}${Math.floor(square / grid.width) + 1}`;
}
