import { BLANK_TOTAL, readPoints, resultOfTotals, tiedLeaders, withSignFlipped, type TypedTotal } from './totals';

const typed = (...players: Partial<TypedTotal>[]) => players.map((figures) => ({ ...BLANK_TOTAL, ...figures }));

test.each([
  ['120', 120],
  [' +120 ', 120],
  ['１２０', 120],
  ['-40', -40],
  ['− 40', -40],
  ['–40', -40],
  ['ー４０', -40],
  ['\u200e-40', -40],
  ['40-', -40],
  ['(40)', -40],
  ['-0', 0],
])('%j is read as %d', (text, points) => {
  expect(readPoints(text)).toBe(points);
});

test.each(['', '-', '4 0', '1.5', '1,200', '1e3', '--40', '-40-', '(40', '12345', 'ten'])('%j is no score', (text) => {
  expect(readPoints(text)).toBeNull();
});

test('the sign key works before the figure is typed, and after', () => {
  expect(['', '-', '40', '(40)'].map(withSignFlipped)).toEqual(['-', '', '-40', '40']);
});

test('there is no result until every total can be read', () => {
  expect(resultOfTotals(typed({ total: '90' }, {}), 'standard')).toBeNull();
  expect(resultOfTotals(typed({ total: '-10' }, { total: '90' }), 'standard')).toEqual({
    winners: [1],
    places: [2, 1],
    scores: [-10, 90],
  });
});

describe('a tie', () => {
  const winners = (edition: 'standard' | 'publisher', ann: Partial<TypedTotal>, bo: Partial<TypedTotal>) =>
    resultOfTotals(typed({ total: '90', ...ann }, { total: '90', ...bo }, { total: '10' }), edition)!.winners;

  test('is asked about only when it is for the lead', () => {
    expect(tiedLeaders(typed({ total: '90' }, { total: '10' }, { total: '+90' }))).toEqual([0, 2]);
    expect(tiedLeaders(typed({ total: '90' }, { total: '10' }, { total: '10' }))).toEqual([]);
  });

  test('stands until all the leaders have given the tie-breaker', () => {
    expect(winners('standard', { exactBids: '7' }, {})).toEqual([0, 1]);
  });

  test('goes to the most exact bids, and then to the last round', () => {
    expect(winners('standard', { exactBids: '7', lastRound: '0' }, { exactBids: '6', lastRound: '50' })).toEqual([0]);
    expect(winners('standard', { exactBids: '7', lastRound: '0' }, { exactBids: '7', lastRound: '50' })).toEqual([1]);
  });

  test('goes to an extra round in the publisher’s edition', () => {
    expect(winners('publisher', { exactBids: '7', extraRound: '-10' }, { exactBids: '6', extraRound: '20' })).toEqual([
      1,
    ]);
  });
});
