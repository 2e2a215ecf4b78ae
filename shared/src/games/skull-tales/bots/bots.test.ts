import { FIRST_FEATURE_ROW, UNITS } from '../../../engine/network';
import { fastRandom } from '../../../engine/random';
import { simulate } from '../../../engine/simulation';
import { hurriedHard } from '../../../engine/testing/hurried';
import { versionOf } from '../../../engine/versions';
import { skullTales } from '../game';
import { fieldOf } from '../rules/field';
import { position } from '../testing/position';
import { winChance } from './chances';
import { hard } from './hard';
import { JUDGE, SCOUT } from './networks';
import { normal, thrifty } from './normal';
import { playoutsFrom } from './playout';
import { prospectsOf, stageOf } from './prospects';
import { recruitOf, settingOf } from './scouting';

type Position = ReturnType<typeof position>;

describe.each([
  ['Normal', ({ pack, question }: Position) => normal(pack, question(), fastRandom(1))],
  ['Hard', ({ pack, question }: Position) => hard(pack, question(), fastRandom(1)).action],
])('%s', (_, choose) => {
  test('leaves the map with the Goal when it can', () => {
    const match = position({ map: '1  .a .  .  .  .z 2', gangs: [{ a: { goals: 1 } }, { z: {} }], scenario: 1 });
    expect(choose(match)).toMatchObject({ type: 'escape' });
  });

  test('carries the fourth Goal home', () => {
    const gangs = [{ a: { goals: 1 } }, { z: {} }];
    const match = position({ map: '1* 1* 1* .  .  .a .  .  .z 2', gangs, scenario: 2, round: 7, points: [0, 9] });
    match.take(choose(match));
    if (match.result === null) match.take(choose(match));
    expect(match.result).toMatchObject({ winners: [0] });
  });

  test('drops a Goal in its own area, in version 1', () => {
    const match = position({
      map: '1a .  .  .  .  .  .  .  .  .  .z 2* .* .*',
      gangs: [{ a: { goals: 1 } }, { z: {} }],
      scenario: 2,
      round: 7,
      version: 1,
    });
    match.does('a', 'insult', undefined, [1, 1]);
    expect(choose(match)).toMatchObject({ type: 'drop', item: 'goal' });
  });

  test('finishes off the wounded rival', () => {
    const match = position({ map: '1y .a 2z', gangs: [{ a: {} }, { y: {}, z: { wounds: 3 } }] });
    expect(choose(match)).toMatchObject({ type: 'melee', target: match.figure('z').id });
  });

  test('spends Destiny on a roll that would defeat', () => {
    const match = position({
      map: '1a 2z',
      gangs: [{ a: {} }, { z: { wounds: 3 } }],
      destiny: [1],
      round: 7,
      points: [0, 2],
    });
    match.does('a', 'melee', 'z', [1, 1]);
    match.does('a', 'melee', 'z', [3, 1]);
    expect(choose(match)).toEqual({ type: 'boost', amount: 1 });
    expect(thrifty(match.pack, match.question(), fastRandom(1))).toEqual({ type: 'pass' });
  });
});

test.each([1, 2, 3])('in Scenario %i Normal beats random play, and no match stalls', (scenario) => {
  const options = skullTales.options.parse({ scenario });
  const plan = { game: skullTales, options, seats: ['normal', 'random'] as const, games: 10, seed: 'bots' };
  const { stalled, seats } = simulate(plan, { now: () => 0, onMatch() {} });
  expect(stalled).toBe(0);
  expect(seats[0].winShare).toBeGreaterThanOrEqual(0.7);
});

test.each([1, 2, 3])('in Scenario %i of version 1 it does too', (scenario) => {
  const options = versionOf(skullTales, 1).options.parse({ scenario });
  const game = { ...skullTales, rulesVersion: 1 };
  const plan = { game, options, seats: ['normal', 'random'] as const, games: 4, seed: 'bots' };
  const { stalled, seats } = simulate(plan, { now: () => 0, onMatch() {} });
  expect(stalled).toBe(0);
  expect(seats[0].winShare).toBeGreaterThanOrEqual(0.7);
});

test('Hard beats Normal, even in a hurry', () => {
  const { seats, stalled } = hurriedHard(skullTales, { games: 8, effort: 1 / 12 });
  expect(stalled).toBe(0);
  expect(seats[0].winShare).toBeGreaterThan(0.5);
});

describe("Hard's judgement", () => {
  const fieldIn = ({ pack, question }: Position) => fieldOf(pack, question().view.shared);
  const duel = (scenario: 1 | 2 | 3, a: object, points = [0, 0]) =>
    position({
      map: '1  .a .b .  .y .z 2',
      gangs: [
        { a, b: {} },
        { y: {}, z: {} },
      ],
      scenario,
      round: 3,
      points,
    });

  test.each([1, 2, 3] as const)('in Scenario %i, Wounds lower its chance, and Goals or points raise it', (scenario) => {
    const ahead = scenario === 3 ? duel(scenario, {}, [3, 0]) : duel(scenario, { goals: 1 });
    const [hurt, level, leading] = [duel(scenario, { wounds: 3 }), duel(scenario, {}), ahead].map((match) =>
      winChance(fieldIn(match), 0),
    );
    expect(hurt).toBeLessThan(level);
    expect(leading).toBeGreaterThan(level);
  });

  test('remembering choices changes no playout', () => {
    const match = duel(3, {});
    const playOut = playoutsFrom(fieldIn(match), 0);
    const runs = match.question().actions.flatMap((action) => [1, 2, 3].map((seed) => [action, seed] as const));
    const values = runs.map((run) => playOut(...run));
    expect(values).toEqual(runs.map((run) => playoutsFrom(fieldIn(match), 0)(...run)));
    expect(new Set(values).size).toBeGreaterThan(3);
  });

  test('the networks were trained on the features that they are given', () => {
    const field = fieldIn(duel(1, { goals: 1 }));
    const features = [
      [...stageOf(field), ...prospectsOf(field, 0)],
      [...stageOf(field), ...prospectsOf(field, 1)],
      [...settingOf(1), ...recruitOf(field.cards, field.battle.figures[0].card)],
    ];
    const sizes = features.map(({ length }) => (FIRST_FEATURE_ROW + length) * UNITS);
    expect([JUDGE.length, JUDGE.length, SCOUT.length]).toEqual(sizes);
  });
});
