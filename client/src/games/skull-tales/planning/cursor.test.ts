import { position } from '@three-skulls/shared/games/skull-tales/testing/position';
import { afterKey } from './cursor';

const { field, figure, square } = position({
  map: `.  .a .
        .  .  .b
        .c .  .`,
  gangs: [{ a: {} }, { b: {}, c: {} }],
});

test.each([
  ['B2', 'ArrowUp', 'B1'],
  ['B2', 'ArrowLeft', 'A2'],
  ['C1', 'ArrowRight', 'C1'],
  ['A3', 'ArrowDown', 'A3'],
  ['C3', 'Home', 'B1'],
  ['B1', 'f', 'C2'],
  ['A3', 'f', 'B1'],
  ['B1', 'F', 'A3'],
  ['B2', 'i', 'B2'],
])('from %s, %s leads to %s', (from, key, to) => {
  expect(afterKey(field, figure('a'), square(from), key)).toBe(square(to));
});

test('other keys are left to the page', () => {
  expect(afterKey(field, figure('a'), square('B2'), 'Tab')).toBeNull();
});
