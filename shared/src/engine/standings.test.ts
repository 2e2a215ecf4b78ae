import fc from 'fast-check';
import { placesBy } from './lists';
import { countMatch, countsOf, standingsOf, type Tallies } from './standings';

/** Each match is its players with their places, as in `{ Ann: 1, Bo: 2 }`. */
function ranksAfter(...matches: Record<string, number>[]) {
  const tallies: Tallies = new Map();
  for (const match of matches) {
    const competitors = Object.keys(match).map((name) => ({ key: name, name, bot: null, standIn: false }));
    const places = Object.values(match);
    const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
    countMatch(tallies, competitors, { winners, places, scores: null });
  }
  return standingsOf(tallies).map(({ rank, name }) => `${rank} ${name}`);
}

test('those who are level on every measure share a rank, and the next is skipped', () => {
  expect(ranksAfter({ Ann: 1, Bo: 2, Cy: 3 }, { Ann: 2, Bo: 1, Cy: 3 })).toEqual(['1 Ann', '1 Bo', '3 Cy']);
});

test('with no scores, the podium rate and then the average place part equal win rates', () => {
  const ranks = ranksAfter({ Ann: 1, Bo: 2, Cy: 3, Di: 4 }, { Ann: 1, Di: 2, Cy: 3, Bo: 3 });

  expect(ranks).toEqual(['1 Ann', '2 Bo', '3 Cy', '4 Di']);
});

test('any measure that a game declares is counted by round, under its own name', () => {
  const [tallies, dares] = [new Map(), { id: 'dares', heading: 'Dares' }];
  const ann = { key: 'Ann', name: 'Ann', bot: null, standIn: false };
  for (const rounds of [[true, false], [true]]) {
    countMatch(tallies, [ann], { winners: [0], places: [1], scores: null, daresMade: [rounds] }, [dares]);
  }
  const [standing] = standingsOf(tallies);

  expect(standing.daresByRound).toEqual([
    { made: 2, dares: 2 },
    { made: 0, dares: 1 },
  ]);
  expect(countsOf(standing, dares)).toEqual([
    { made: 2, tries: 2 },
    { made: 0, tries: 1 },
  ]);
});

test('a place is one more than the number who did better', () => {
  const measure = fc.integer({ min: -2, max: 2 });
  fc.assert(
    fc.property(fc.array(fc.tuple(measure, measure)), (entries) => {
      const ahead = ([first, second]: number[]) =>
        entries.filter(([one, two]) => one > first || (one === first && two > second));
      expect(placesBy(entries)).toEqual(entries.map((entry) => 1 + ahead(entry).length));
    }),
  );
});
