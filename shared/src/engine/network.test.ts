import { chanceIn, chooserOf, rateOptions, sharesOf, UNITS } from './network';

/** Two units, for one feature of the situation and one of an option. */
const network = Float64Array.from(
  [
    [2, -1],
    [0.5, 0],
    [1, -1],
    [1, 3],
  ].flatMap((row) => [...row, ...Array(UNITS - row.length).fill(0)]),
);

test('a rating weighs the units whose totals are positive', () => {
  expect(rateOptions(network, [1], [[0], [1], [-2]])).toEqual([2 * 1.5, 2 * 2.5 - 2, 0]);
  expect(chooserOf(network)([1], [[-2], [0.25], [1]])).toBe(1);
});

test('ratings become chances', () => {
  expect(chanceIn(network, [-0.25])).toBeCloseTo(1 / (1 + Math.exp(-0.25)));
  expect(sharesOf([1000, 1000 + Math.log(3)])).toEqual([expect.closeTo(0.25), expect.closeTo(0.75)]);
});
