import { championsOf, leagueTableOf, pointsFor } from './league';
import { range, sum } from './lists';

const match = (places: Record<string, number>) =>
  Object.entries(places).map(([name, place]) => ({ entrant: { key: name, name, look: 0 }, place }));

function pointsBy(places: number[]) {
  const finishers = places.map((place) => ({ place }));
  return places.map((place) => pointsFor(place, finishers));
}

test.each([
  [
    [1, 2],
    [10, 0],
  ],
  [
    [1, 2, 3, 4, 5],
    [10, 7.5, 5, 2.5, 0],
  ],
  [
    [1, 1, 3],
    [7.5, 7.5, 0],
  ],
  [
    [1, 2, 2],
    [10, 2.5, 2.5],
  ],
  [
    [2, 5],
    [10, 0],
  ],
  [[1], [0]],
])('people in the places %j get %j', (places, points) => {
  expect(pointsBy(places)).toEqual(points);
});

test.each([2, 3, 4, 6, 8, 12])('a match of %d is worth 5 a head, with or without ties', (size) => {
  expect(sum(pointsBy(range(size)))).toBeCloseTo(5 * size);
  expect(sum(pointsBy(range(size).map((seat) => seat % 3)))).toBeCloseTo(5 * size);
});

test('those who have played the minimum come first, and level points go to whoever needed fewer matches', () => {
  const season = [match({ Ann: 1, Bo: 2 }), match({ Bo: 1, Ann: 2 }), match({ Cy: 1, Ann: 2 })];
  expect(leagueTableOf(season, 2).rows).toMatchObject([
    { name: 'Bo', rank: 1, points: 10, played: 2 },
    { name: 'Ann', rank: 2, points: 10, played: 3 },
    { name: 'Cy', rank: null, points: 10, ranked: false },
  ]);
});

test('a title can be shared, and cannot be won with nobody to beat', () => {
  const alone = range(5).map(() => match({ Cy: 1 }));
  expect(leagueTableOf(alone, 3).rows).toMatchObject([{ played: 5, contested: 0, points: 0, ranked: true }]);
  expect(championsOf(alone, 3)).toEqual([]);
  expect(championsOf([...alone, match({ Ann: 1, Bo: 1 })], 1)).toMatchObject([{ name: 'Ann' }, { name: 'Bo' }]);
});

test('head-to-head records mirror each other, and leave out those who never met', () => {
  const { rows } = leagueTableOf([match({ Ann: 1, Bo: 2 }), match({ Ann: 1, Bo: 1 }), match({ Ann: 1, Cy: 2 })], 1);
  expect(rows[0].headToHead[0]).toEqual({ row: 1, ahead: 1, level: 1, behind: 0 });
  expect(rows[1].headToHead).toEqual([{ row: 0, ahead: 0, level: 1, behind: 1 }]);
});

test('the race runs from nothing to each row’s points, and a long one is sampled', () => {
  expect(leagueTableOf([match({ Ann: 2, Bo: 1 }), match({ Ann: 1, Bo: 1 })], 1).race).toEqual({
    matches: [0, 1, 2],
    points: [
      [0, 10, 15],
      [0, 0, 5],
    ],
  });
  const { race } = leagueTableOf(
    range(1001).map(() => match({ Ann: 1, Bo: 2 })),
    1,
  );
  expect([race.matches.length, race.matches.at(-1), race.points[0].at(-1)]).toEqual([61, 1001, 10_010]);
});
