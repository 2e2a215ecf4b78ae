import fc from 'fast-check';
import { builtInPack } from '../pack/built-in';
import { scenarioOf } from '../testing/position';
import { boardOf } from './board';
import { sightBetween } from './sight';
import { canStandOn } from './squares';
import type { Board } from './types';

const SIZE = 6;

function sightOn(map: string) {
  const board = boardOf(scenarioOf(map));
  const [from, to] = ['a', 'z'].map((letter) => board.marks.find(({ mark }) => mark === letter)!.square);
  return sightBetween(board, from, to);
}

function oneWayPairs(board: Board) {
  const squares = [...board.terrain.keys()].filter((square) => canStandOn(board, square));
  const sees = (from: number, to: number) => sightBetween(board, from, to) !== 'blocked';
  return squares.flatMap((from) => squares.filter((to) => sees(from, to) !== sees(to, from)).map((to) => [from, to]));
}

test.each([
  ['water and gaps hide nothing', '.a ~~ __ .z', 'clear'],
  ['a wall blocks it', '+--+--+--+\n|.a . |.z|\n+--+--+--+', 'blocked'],
  ['a doorway does not', '+--+--+--+\n|.a . :.z|\n+--+--+--+', 'clear'],
  ['high ground between two on the ground blocks it', '.a ^^ .z', 'blocked'],
  ['but not the high ground that one of them stands on', '^a ^^ .  .z', 'clear'],
  ['another roof does', '^a .  ^^ .z', 'blocked'],
])('sight: %s', (_, map, sight) => {
  expect(sightOn(map)).toBe(sight);
});

test('sight is mutual on any map', () => {
  const grid = (...choices: string[]) =>
    fc.array(fc.array(fc.constantFrom(...choices), { minLength: SIZE, maxLength: SIZE }), {
      minLength: SIZE,
      maxLength: SIZE,
    });
  const maps = fc
    .tuple(
      grid('. ', '. ', '. ', '^^', '^^', '##', '__', '~~', '  '),
      grid(' ', ' ', ' ', '|', ':'),
      grid('  ', '  ', '  ', '--', '=='),
    )
    .map(([squares, east, south]) =>
      [
        `${'+--'.repeat(SIZE)}+`,
        ...squares.flatMap((row, y) => [
          `|${row.map((square, x) => square + (x === SIZE - 1 ? '|' : east[y][x])).join('')}`,
          `+${south[y].join('+')}+`,
        ]),
      ].join('\n'),
    );
  fc.assert(
    fc.property(maps, (map) => void expect(oneWayPairs(boardOf(scenarioOf(map)))).toEqual([])),
    { seed: 1715, numRuns: 200 },
  );
});

test.each(builtInPack().scenarios)('sight is mutual all over $name', (scenario) => {
  expect(oneWayPairs(boardOf(scenario))).toEqual([]);
});
