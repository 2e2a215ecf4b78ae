import { foeReachOf } from './advice/danger';
import { position } from './testing/position';

const MUSKET = { ranged: { dice: 1, range: 3, damage: 1 } };
const FAR = '.  .  .  .  .  .  .  .  .';

describe('among equal targets an Enemy takes', () => {
  test.each([
    ['the lowest Initiative', [{ a: { initiative: 2 } }, { z: { initiative: 3, cost: 40 } }], 'a', 'lowest-initiative'],
    [
      'then the most valuable Pirate',
      [{ a: { initiative: 2, cost: 31 } }, { z: { initiative: 2 } }],
      'a',
      'highest-cost',
    ],
    ['then the most valuable gang', [{ a: { initiative: 2 } }, { z: { initiative: 2 } }], 'z', 'richest-gang'],
  ])('%s', (_, gangs, victim, by) => {
    const match = position({ map: '.a .e .z', gangs, enemies: { e: {} } });
    match.endRound([6, 1, 6, 1]);
    expect(match.told('targeted')).toMatchObject([{ target: match.figure(victim).id, among: 'adjacent', by }]);
    expect(match.figure(victim).wounds).toBe(2);
  });
});

test('a charger runs at the nearest Pirate and strikes', () => {
  const match = position({ map: '.a .  .  .e .  .  .  .  .z', gangs: [{ a: {} }, { z: {} }], enemies: { e: {} } });
  match.endRound([6, 6]);
  expect([match.where('e'), match.figure('a').wounds]).toEqual(['B1', 2]);
});

test('a guard holds its post, and shoots whoever comes in range', () => {
  const match = position({
    map: `.e .  .  .  .a ${FAR} .z`,
    gangs: [{ a: {} }, { z: {} }],
    enemies: { e: { behaviour: 'guard', ...MUSKET } },
  });
  expect(foeReachOf(match.field, match.figure('e'))!.strikes.toSorted()).toEqual([1, 2, 3]);
  match.endRound();
  match.does('a', 'move', 'D1');
  match.endRound([6, 1]);
  expect([match.where('e'), match.figure('a').wounds]).toEqual(['A1', 1]);
});

test('a guard that has seen off an intruder goes back', () => {
  const match = position({
    map: `.e .  .  .a ${FAR} .b .z`,
    gangs: [{ a: { wounds: 3 }, b: {} }, { z: {} }],
    enemies: { e: { behaviour: 'guard' } },
  });
  match.endRound([6, 6]);
  expect(match.where('e')).toBe('C1');
  match.endRound();
  expect(match.where('e')).toBe('A1');
});

test('a skirmisher slips away without a test, and shoots', () => {
  const match = position({
    map: '.z .a .e .  .  .',
    gangs: [{ a: {} }, { z: { initiative: 99 } }],
    enemies: { e: { behaviour: 'skirmish', ...MUSKET } },
  });
  match.endRound([6]);
  expect([match.where('e'), match.figure('a').wounds]).toEqual(['E1', 1]);
});

test("a hunter passes over a nearer Pirate for the Goal's carrier", () => {
  const match = position({
    map: '.z .  .e .  .  .  .a',
    gangs: [{ a: { goals: 1 } }, { z: {} }],
    enemies: { e: { behaviour: 'hunt' } },
    scenario: 1,
  });
  match.endRound([6, 1, 1]);
  expect(match.told('targeted')).toMatchObject([{ target: match.figure('a').id, among: 'carrier' }]);
});

test('an Enemy climbs without a test, and its kill scores for nobody', () => {
  const match = position({
    map: `.e ^^ ^a ${FAR} .b .z`,
    gangs: [{ a: { wounds: 3, hurtBy: 1 }, b: {} }, { z: {} }],
    enemies: { e: {} },
  });
  match.endRound([6, 6]);
  expect([match.where('e'), match.where('a')]).toEqual(['B1', null]);
  expect(match.battle.gangs[1]).toMatchObject({ points: 0, destiny: 0 });
});

describe('a fallen Skeleton', () => {
  function felled() {
    const match = position({
      map: `.a .s ${FAR} .z`,
      gangs: [{ a: { health: 9 } }, { z: {} }],
      enemies: { s: { health: 1, rises: true } },
    });
    match.does('a', 'melee', 's', [6, 6]);
    return match;
  }

  test('stays down on a 4', () => {
    const match = felled();
    match.endRound([4]);
    expect(match.figure('s').status).toBe('fallen');
  });

  test('rises on a 5 and fights at once, but pays its point and Destiny only once', () => {
    const match = felled();
    match.endRound([5, 6, 1, 1, 1]);
    expect(match.figure('a').wounds).toBe(1);
    match.does('a', 'melee', 's', [6, 6]);
    expect(match.battle.gangs[0]).toMatchObject({ points: 1, destiny: 1 });
  });

  test('cannot rise under a figure', () => {
    const match = felled();
    match.does('a', 'move', 'B1');
    match.endRound();
    expect(match.told('rise-rolled')).toEqual([]);
  });

  test('is removed for an action', () => {
    const match = felled();
    match.does('a', 'bury', 's');
    match.endRound();
    expect(match.figure('s').status).toBe('out');
  });
});
