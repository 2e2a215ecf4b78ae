import { freshTimer, passTo, spentBy, usedInTurn, withPause } from './turn-timer';

const annsTurn = passTo(freshTimer(3), 0, 1000);

test('each turn is added to its player’s time', () => {
  const againAnns = passTo(passTo(annsTurn, 1, 5000), 0, 7000);
  expect(usedInTurn(againAnns, 7500)).toBe(500);
  expect(spentBy(againAnns, 7500)).toEqual([4500, 2000, 0]);
});

test('a pause costs nothing, however often it is pressed', () => {
  const paused = withPause(withPause(annsTurn, true, 3000), true, 9000);
  expect(usedInTurn(paused, 60_000)).toBe(2000);
  expect(usedInTurn(withPause(paused, false, 60_000), 61_000)).toBe(3000);
});

test('a stopped timer keeps its totals', () => {
  expect(spentBy(passTo(annsTurn, null, 4000), 60_000)).toEqual([3000, 0, 0]);
});

test('a clock that is set back gives nobody time', () => {
  expect(usedInTurn(annsTurn, 0)).toBe(0);
});
