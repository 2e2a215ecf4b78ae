import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { INK } from '../../../kit';
import { clipped, fill, rounded, seededRandom, stroke, type Brush } from '../../../kit/brush';
import { cornerOf, SQUARE } from './grid';
import { builtShape, moved, wildShape } from './shapes';
import { SURFACES, type Surface } from './surfaces';
import { around, squaresOf, type ThemedMap } from './themed-map';

const DRY = ['ground', 'obstacle', 'high', 'gap'] as const;
const CHEQUER = '#1c110b10';
const FOAM = '#b9dedb';
const WET_SAND = '#ad9566';
const KERB = '#9a8d74';
const GRASS_EDGE = '#7a9458';
const CAVE_RIM = '#3f394f';
const HULL = { side: '#3d2010', rail: '#74431f', trim: '#e2b04d', height: 14 };

/** Covers a shape with a surface. */
export function lay(brush: Brush, map: ThemedMap, squares: readonly Square[], shape: Path2D, surface: Surface): void {
  fill(brush, shape, surface.colour);
  clipped(brush, shape, () => {
    for (const square of squares) surface.detail(brush, cornerOf(map.board, square), seededRandom(square * 7919 + 1));
  });
}

/** Every other square is a shade darker, so that squares can be counted without heavy lines. */
export function paintChequer(brush: Brush, { board }: ThemedMap, squares: readonly Square[]): void {
  for (const square of squares) {
    const { x, y } = cornerOf(board, square);
    const shape = rounded(x, y, SQUARE, SQUARE);
    if ((x + y) % (2 * SQUARE) === 0) fill(brush, shape, CHEQUER);
    stroke(brush, shape, CHEQUER, 1.5);
  }
}

export function paintGround(brush: Brush, map: ThemedMap): void {
  paintBeach(brush, map);
  paintStreets(brush, map);
  paintGrass(brush, map);
  paintCaves(brush, map);
  paintRooms(brush, map);
  paintShips(brush, map);
}

function paintBeach(brush: Brush, map: ThemedMap): void {
  const squares = squaresOf(map, DRY, ['island', 'cave', 'village', 'tavern']);
  const shore = wildShape(map.board, squares, 4);
  stroke(brush, shore, FOAM, 13);
  stroke(brush, shore, WET_SAND, 8);
  lay(brush, map, squares, shore, SURFACES.sand);
}

function paintStreets(brush: Brush, map: ThemedMap): void {
  const squares = squaresOf(map, DRY, ['village', 'tavern']);
  const town = builtShape(map.board, squares, 8);
  stroke(brush, town, KERB, 5);
  lay(brush, map, squares, town, SURFACES.street);
}

/** Grass grows on an island away from the shore, and in a village under its trees. */
function paintGrass(brush: Brush, map: ThemedMap): void {
  const { board, indoors } = map;
  const land = new Set(squaresOf(map, DRY, ['island', 'cave', 'village']));
  const inland = squaresOf(map, DRY, ['island']).filter((square) =>
    around(board, square).every((other) => land.has(other)),
  );
  const gardens = squaresOf(map, ['obstacle'], ['village']).filter((square) => hasTree(map, square));
  const squares = [...inland, ...gardens].filter((square) => !indoors.has(square));
  const lawn = wildShape(board, squares, 7);
  stroke(brush, lawn, GRASS_EDGE, 5);
  lay(brush, map, squares, lawn, SURFACES.grass);
}

/** Whether the obstacle on a square of a village is a tree. */
export function hasTree(map: ThemedMap, square: Square): boolean {
  return !map.indoors.has(square) && seededRandom(square * 31 + 5)() < 0.4;
}

function paintCaves(brush: Brush, map: ThemedMap): void {
  const squares = squaresOf(map, DRY, ['cave']);
  const cave = wildShape(map.board, squares, 4);
  stroke(brush, cave, CAVE_RIM, 7);
  lay(brush, map, squares, cave, SURFACES.cave);
  clipped(brush, cave, () => {
    for (const width of [56, 34, 16]) stroke(brush, cave, `${CAVE_RIM}26`, width);
  });
}

function paintRooms(brush: Brush, map: ThemedMap): void {
  const houses = squaresOf(map, DRY, ['village']).filter((square) => map.indoors.has(square));
  const floors = [houses, squaresOf(map, DRY, ['tavern'])];
  [SURFACES.flagstones, SURFACES.floorboards].forEach((surface, index) => {
    const squares = itemAt(floors, index);
    lay(brush, map, squares, builtShape(map.board, squares), surface);
  });
}

function paintShips(brush: Brush, map: ThemedMap): void {
  const squares = squaresOf(map, ['ground', 'obstacle', 'high'], ['ship']);
  const deck = builtShape(map.board, squares, 20);
  const waterline = moved(deck, 0, HULL.height);
  stroke(brush, waterline, '#04203055', 24);
  stroke(brush, waterline, INK, 13);
  stroke(brush, waterline, HULL.side, 10);
  fill(brush, waterline, HULL.side);
  stroke(brush, moved(deck, 0, HULL.height / 2), HULL.trim, 9);
  stroke(brush, moved(deck, 0, HULL.height / 2 - 2), HULL.side, 10);
  stroke(brush, deck, INK, 13);
  stroke(brush, deck, HULL.rail, 10);
  lay(brush, map, squares, deck, SURFACES.deck);
  stroke(brush, deck, HULL.side, 2);
}
