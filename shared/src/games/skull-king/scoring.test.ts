import { range } from '../../engine/lists';
import { scoresOf, type SeatRound, type Round } from './scoring';
import { standingOf } from './standing';
import { scheduleOf, variantOf, type Scoring } from './variant';

function pointsFor(scoring: Scoring, line: Partial<SeatRound>) {
  const lines = [{ bid: 2, tricks: 2, bonuses: [], ...line }];
  return scoresOf(variantOf({ edition: 'publisher', scoring }, 3), { cards: 6, lines })[0].points;
}

/** Each seat as "bid/tricks". */
function round(cards: number, ...seats: string[]): Round {
  const lines = seats.map((text) => text.split('/').map(Number)).map(([bid, tricks]) => ({ bid, tricks, bonuses: [] }));
  return { cards, lines };
}

describe('a round of six cards', () => {
  const bonuses = ['king-takes-pirate', 'fourteen'] as const;

  test.each<[Scoring, Partial<SeatRound>, number]>([
    ['classic', { bonuses, wager: 20 }, 100],
    ['classic', { tricks: 3, bonuses, wager: 20 }, -30],
    ['rascal', { bonuses }, 100],
    ['rascal', { bid: 0, tricks: 0 }, 60],
    ['rascal', { tricks: 1, bonuses }, 50],
    ['rascal', { tricks: 3, wager: 10 }, 20],
    ['rascal', { tricks: 4, bonuses }, 0],
    ['cannonball', { tricks: 3, bonuses }, 50],
    ['cannonball', { cannonball: true, bonuses }, 130],
    ['cannonball', { cannonball: true, tricks: 3, bonuses }, 0],
  ])('under %s scoring, a bid of two with %j scores %i', (scoring, line, points) => {
    expect(pointsFor(scoring, line)).toBe(points);
  });

  test('an alliance pays only if both bids are exact, even under Rascal scoring', () => {
    const alliances = [[0, 1] as const, [2, 1] as const];
    const variant = variantOf({ edition: 'publisher', scoring: 'rascal' }, 3);
    const scores = scoresOf(variant, { ...round(6, '1/1', '3/3', '1/2'), alliances });

    expect(scores.map(({ extras }) => extras.map(({ points }) => points))).toEqual([[20], [20, 0], [0]]);
    expect(scores.map(({ points }) => points)).toEqual([80, 80, 30]);
  });
});

describe('schedules', () => {
  test('hands shrink only for eight seats, whatever cards are added', () => {
    const options = { edition: 'publisher', loot: true, kraken: true, whale: true } as const;
    expect(scheduleOf(variantOf(options, 7))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(scheduleOf(variantOf(options, 8))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]);
    expect(scheduleOf(variantOf({ ...options, schedule: 'odds-down' }, 8))).toEqual([8, 7, 5, 3, 1]);
  });

  test('the standard edition always has ten rounds', () => {
    expect(scheduleOf(variantOf({ schedule: 'one-of-one' }, 4))).toHaveLength(10);
  });
});

describe('a tie in the standard edition', () => {
  const variant = variantOf({}, 2);
  const level = range(8).map((index) => round(index + 1, '1/0', '1/0'));
  const after = (ninth: Round, tenth: Round) => standingOf(variant, [...level, ninth, tenth]);

  test('does not arise when points differ', () => {
    expect(after(round(9, '5/5', '1/1'), round(10, '1/2', '1/1'))).toMatchObject({
      wonBy: 'points',
      result: { winners: [0], scores: [10, -40] },
    });
  });

  test('goes first to more exact bids, even against a better last round', () => {
    expect(after(round(9, '1/1', '1/3'), round(10, '1/1', '3/3'))).toMatchObject({
      totals: [-40, -40],
      wonBy: 'exact-bids',
      result: { winners: [0], places: [1, 2] },
    });
  });

  test('goes next to the better tenth round', () => {
    expect(after(round(9, '2/2', '1/1'), round(10, '1/1', '2/2'))).toMatchObject({
      wonBy: 'last-round',
      result: { winners: [1], places: [2, 1] },
    });
  });

  test('is otherwise shared', () => {
    expect(after(round(9, '2/2', '2/2'), round(10, '1/1', '1/1'))).toMatchObject({
      wonBy: 'shared',
      nextCards: null,
      result: { winners: [0, 1], places: [1, 1] },
    });
  });
});

describe('a tie in the publisher edition', () => {
  const variant = variantOf({ edition: 'publisher', schedule: 'five-of-five' }, 4);
  const tied = [...range(4).map(() => round(5, '1/1', '1/1', '1/1', '1/1')), round(5, '1/1', '1/1', '1/1', '1/2')];

  test('calls for another round of the last size', () => {
    expect(standingOf(variant, tied)).toMatchObject({ tied: [0, 1, 2], nextCards: 5, result: null });
  });

  test('can be won only by a tied leader, even if another overtakes them', () => {
    expect(standingOf(variant, [...tied, round(5, '1/1', '1/0', '2/0', '4/4')])).toMatchObject({
      totals: [120, 90, 80, 150],
      wonBy: 'extra-round',
      result: { winners: [0], places: [1, 3, 4, 2] },
    });
  });

  test('goes on among those who are still level', () => {
    const stillTied = [...tied, round(5, '1/1', '1/1', '1/0', '1/3')];
    expect(standingOf(variant, stillTied).tied).toEqual([0, 1]);
    expect(standingOf(variant, [...stillTied, round(5, '1/0', '1/1', '4/4', '1/0')]).result?.winners).toEqual([1]);
  });

  test('that a correction undoes leaves the extra round uncounted', () => {
    const corrected = [...tied.with(4, round(5, '2/2', '1/1', '1/1', '2/1')), round(5, '1/0', '5/5', '1/0', '1/0')];
    expect(standingOf(variant, corrected)).toMatchObject({ totals: [120, 100, 100, 70], wonBy: 'points' });
  });
});
