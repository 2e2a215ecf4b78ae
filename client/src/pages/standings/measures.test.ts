import { countMatch, standingsOf, type Tallies } from '@three-skulls/shared/engine/standings';
import { formatNumber } from '../../ui/text/format';
import { measuresFor, rankBy } from './measures';

function standingsAfter(...matches: { places: number[]; scores: number[] | null }[]) {
  const ledger: Tallies = new Map();
  const competitors = ['Ann', 'Bo', 'Cy'].map((name) => ({ key: name, name, look: 0, bot: null, standIn: false }));
  for (const match of matches) countMatch(ledger, competitors, { ...match, winners: [match.places.indexOf(1)] });
  return standingsOf(ledger);
}

const standings = standingsAfter(
  { places: [1, 2, 3], scores: [20, 10, -100] },
  { places: [1, 2, 3], scores: [20, 10, -100] },
  { places: [3, 1, 2], scores: [-40, 430, 50] },
);

test('each measure ranks in its own order, and equals share a rank', () => {
  const orders = measuresFor(standings).map((measure) => [
    measure.name,
    rankBy(measure, standings).map((one) => `${one.rank} ${one.name} ${measure.text(one)}`),
  ]);
  expect(Object.fromEntries(orders)).toEqual({
    wins: ['1 Ann 67%', '2 Bo 33%', '3 Cy 0%'],
    score: ['1 Bo 150.0', '2 Ann 0.0', '3 Cy −50.0'],
    place: ['1 Ann 1.67', '1 Bo 1.67', '3 Cy 2.67'],
  });
});

test('a negative score is drawn to the left of zero', () => {
  const score = measuresFor(standings).find(({ name }) => name === 'score')!;
  expect(standings.map((one) => score.span(one))).toEqual([
    [0.25, 0.25],
    [0.25, 1],
    [0, 0.25],
  ]);
});

test('a game without scores has no average score', () => {
  const unscored = standingsAfter({ places: [1, 2, 2], scores: null });
  expect(measuresFor(unscored).map(({ name }) => name)).toEqual(['wins', 'place']);
});

test('there is a podium rate only once somebody has missed the podium', () => {
  const crowded = standingsAfter({ places: [1, 2, 4], scores: null });
  const podium = measuresFor(crowded).find(({ name }) => name === 'podium')!;
  expect(rankBy(podium, crowded).map((one) => `${one.rank} ${podium.text(one)}`)).toEqual(['1 100%', '1 100%', '3 0%']);
});

test('what rounds to zero has no sign', () => {
  expect([formatNumber(-0.04, 1), formatNumber(-1234.5, 1)]).toEqual(['0.0', '−1,234.5']);
});
