import type { BotLevel } from './bots';
import type { Game } from './game';
import { simulate } from './simulation';
import { meanInterval, percentile, shareInterval } from './statistics';
import { fists, type Fists } from './testing/fists';

function run(seats: BotLevel[], seed = '1', changes: Partial<ReturnType<typeof fists.rules>> = {}) {
  const game: Game<Fists> = {
    ...fists,
    measures: [{ id: 'dares', heading: 'Dares' }],
    rules: (...terms) => ({ ...fists.rules(...terms), ...changes }),
  };
  return simulate({ game, options: { rounds: 2 }, seats, games: 12, seed }, { now: () => 0, onMatch() {} });
}

const shares = (report: ReturnType<typeof run>) => report.seats.map(({ winShare }) => winShare);

test('a bot is credited wherever it sits, in the order in which the seats were given', () => {
  expect(run(['normal', 'hard', 'normal'])).toMatchObject({
    games: 12,
    finished: 12,
    decisions: 72,
    seats: [
      { bot: 'normal', winShare: 0 },
      { bot: 'hard', winShare: 1 },
      { bot: 'normal', winShare: 0 },
    ],
  });
});

test('seats rotate, so a game that the first seat always wins favours no bot', () => {
  const result = () => ({
    winners: [0],
    places: [1, 2, 2],
    scores: null,
    reached: [3, 0, 0],
    daresMade: [[true], [true, false], [false]],
  });
  const report = run(['easy', 'normal', 'hard'], '1', { result });

  expect(shares(report)).toEqual([1 / 3, 1 / 3, 1 / 3]);
  expect(report.seats[0]).toMatchObject({ meanScore: 1, daresHit: 0.5 });
});

test('a shared victory is divided', () => {
  expect(shares(run(['hard', 'hard']))).toEqual([0.5, 0.5]);
});

test('a seed repeats its matches, and another plays others', () => {
  expect(run(['easy', 'random'], 'a')).toEqual(run(['easy', 'random'], 'a'));
  expect(run(['easy', 'random'], 'a')).not.toEqual(run(['easy', 'random'], 'b'));
});

test('endings are counted, those that never came too', () => {
  const endings = { names: ['early', 'late'], nameOf: () => 'late' };

  expect(run(['hard', 'easy'], '1', { endings }).endings).toEqual({ early: 0, late: 12 });
});

test('a match that cannot end is counted as stalled', () => {
  expect(run(['hard', 'easy'], '1', { result: () => null })).toMatchObject({ finished: 0, stalled: 12 });
});

test("a share has Wilson's interval", () => {
  const near = (...bounds: number[]) => bounds.map((bound) => expect.closeTo(bound, 4));

  expect(shareInterval(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(shareInterval(0, 10)).toEqual(near(0, 0.2775));
});

test('a mean has 1.96 standard errors on either side', () => {
  expect(meanInterval([9, 11])).toEqual([8.04, 11.96]);
  expect(meanInterval([9])).toBeNull();
});

test('a percentile is one of the samples', () => {
  expect([0.5, 0.95].map((share) => percentile([100, 9, 10, 1], share))).toEqual([9, 100]);
});
