import type { Scenario, Tile } from '../pack/types';
import { NOWHERE, type Layout, type Square } from './types';

export function columnOf(layout: Layout, square: Square): number {
  return square % layout.width;
}

export function rowOf(layout: Layout, square: Square): number {
  return Math.floor(square / layout.width);
}

export function squareAt(layout: Layout, column: number, row: number): Square {
  const onMap = column >= 0 && column < layout.width && row >= 0 && row < layout.height;
  return onMap ? row * layout.width + column : NOWHERE;
}

/** Range is counted in squares, and a diagonal counts as one. */
export function rangeBetween(layout: Layout, one: Square, other: Square): number {
  return Math.max(
    Math.abs(columnOf(layout, one) - columnOf(layout, other)),
    Math.abs(rowOf(layout, one) - rowOf(layout, other)),
  );
}

/** Every square up to `reach` away, in reading order, the centre included. */
export function squaresWithin(layout: Layout, centre: Square, reach: number): Square[] {
  const squares = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const square = squareAt(layout, columnOf(layout, centre) + across, rowOf(layout, centre) + down);
      if (square !== NOWHERE) squares.push(square);
    }
  }
  return squares;
}

export function canStandOn(layout: Layout, square: Square): boolean {
  const terrain = layout.terrain[square];
  return terrain === 'ground' || terrain === 'water' || terrain === 'high';
}

export function levelOf(layout: Layout, square: Square): number {
  return layout.terrain[square] === 'high' ? 1 : 0;
}

/** Whether a wall is drawn between two squares that share an edge. */
export function hasWall(layout: Layout, one: Square, other: Square): boolean {
  const edges = Math.abs(one - other) === layout.width ? layout.south : layout.east;
  return edges[Math.min(one, other)] === 'wall';
}

export function tileAt(scenario: Scenario, layout: Layout, square: Square): Tile | null {
  const column = columnOf(layout, square) + 1;
  const row = rowOf(layout, square) + 1;
  const covers = (tile: Tile): boolean =>
    column >= tile.column && column < tile.column + tile.size && row >= tile.row && row < tile.row + tile.size;
  return scenario.tiles.find(covers) ?? null;
}
