import { describeWinners } from './verdict';

const names = ['Ann', '<b>Bo</b>', '$t(you) {{name}}'];

test.each([
  [[0], 0, 'You win!'],
  [[1], 0, '<b>Bo</b> wins'],
  [[2], null, '$t(you) {{name}} wins'],
  [[0, 1], 1, 'You share the victory with Ann'],
  [[0, 1], null, 'Ann and <b>Bo</b> share the victory'],
  [[], 0, 'Nobody wins'],
])('winners %j, seen from seat %s', (winners, seat, verdict) => {
  expect(describeWinners({ winners, places: [], scores: null }, { names, seat })).toBe(verdict);
});
