import { offScreen, overlaps } from './boxes';

const square = (x: number, y: number) => ({ x, y, width: 20, height: 20 });

test('boxes that share an edge do not overlap, and those that share more do', () => {
  expect(overlaps({ a: square(10, 10), b: square(30, 10), c: square(45, 20) })).toEqual(['b and c, by 5']);
});

test('a box is off the screen if any edge is, or if it has no place', () => {
  const boxes = { corner: square(10, 10), left: square(8, 50), low: square(50, 92), lost: square(NaN, 50) };
  expect(offScreen(boxes, { width: 100, height: 100 })).toEqual(['left', 'low', 'lost']);
});
