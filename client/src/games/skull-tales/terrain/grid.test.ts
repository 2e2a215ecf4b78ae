import { NOWHERE } from '@three-skulls/shared/games/skull-tales/board/types';
import { centreOf, RISE, shifted, SQUARE, squareUnder, type Grid } from './grid';

const STREET_WITH_A_ROOF: Grid = { width: 1, height: 3, terrain: ['ground', 'high', 'ground'] };

test('a figure on a roof stands higher, and a tap on any part of the roof finds it', () => {
  const under = (y: number) => squareUnder(STREET_WITH_A_ROOF, { x: 1, y });
  expect(centreOf(STREET_WITH_A_ROOF, 1).y).toBe(1.5 * SQUARE - RISE);
  expect([-1, SQUARE - RISE - 1, SQUARE - RISE, 2 * SQUARE - 1, 2 * SQUARE].map(under)).toEqual([NOWHERE, 0, 1, 1, 2]);
});

test('height does not change which squares are neighbours', () => {
  expect([0, 1, 2].map((square) => shifted(STREET_WITH_A_ROOF, square, 0, 1))).toEqual([1, 2, NOWHERE]);
});
