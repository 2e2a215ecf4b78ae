import { position } from './testing/position';

test('Pirates act by falling Initiative; a tie goes to the cheaper gang, and within a gang to the earlier pick', () => {
  const match = position({
    map: '.a .b .c .d .e',
    gangs: [
      { e: { initiative: 5 }, d: { initiative: 5 }, a: { initiative: 1 } },
      { b: { initiative: 5 }, c: { initiative: 9 } },
    ],
  });
  const order = Array.from({ length: 6 }, () => {
    const { actor } = match;
    match.endTurn();
    return actor;
  });
  expect(order).toEqual(['c', 'e', 'd', 'b', 'a', 'c']);
  expect(match.battle.round).toBe(2);
});

test('a turn is two actions, the same or different', () => {
  const match = position({ map: '.a .z', gangs: [{ a: {} }, { z: {} }] });
  match.does('a', 'melee', 'z', [1, 1]);
  expect(match.actor).toBe('a');
  match.does('a', 'melee', 'z', [1, 1]);
  expect(match.actor).toBe('z');
});

describe('Anne and Ember', () => {
  const kennel = (initiative = 1) =>
    position({
      map: `.a .z .e
            .b .  .`,
      gangs: [{ a: { companion: 'e', wounds: 3 }, e: { role: 'pet', wounds: 3 }, b: {} }, { z: { initiative } }],
      loot: { C2: 'grog' },
    });

  test('share two actions as they like', () => {
    const match = kennel();
    match.does('e', 'melee', 'z', [1, 1]);
    match.does('a', 'melee', 'z', [1, 1]);
    expect(match.actor).toBe('b');
  });

  test('Ember carries nothing', () => {
    expect(kennel().choices('e', 'pick-up')).toEqual([]);
  });

  test('without Ember, who is worth 3, Anne plays on with two actions', () => {
    const match = kennel(99);
    match.does('z', 'melee', 'e', [6, 6]);
    match.endTurn();
    expect(match.battle.gangs[1].points).toBe(3);
    expect([match.actor, match.battle.turn]).toEqual(['a', expect.objectContaining({ actions: 2 })]);
  });

  test('Ember leaves with Anne, and is then worth nothing', () => {
    const match = kennel(99);
    match.does('z', 'melee', 'a', [6, 6]);
    expect([match.where('e'), match.battle.gangs[1].points]).toEqual([null, 3]);
  });
});

describe('Jolly and Roger', () => {
  const twins = (initiative = 1, destiny = 0) =>
    position({
      map: '.j .z .r',
      gangs: [{ j: { companion: 'r', wounds: 3 }, r: { role: 'twin' } }, { z: { initiative } }],
      destiny: [destiny],
    });

  test('have three actions, and at most two each', () => {
    const match = twins();
    match.does('j', 'melee', 'z', [1, 1]);
    match.does('j', 'melee', 'z', [1, 1]);
    expect(match.choices('j', 'melee')).toEqual([]);
    match.does('r', 'melee', 'z', [1, 1]);
    expect(match.actor).toBe('z');
  });

  test('Destiny can buy one twin a third', () => {
    const match = twins(1, 1);
    match.does('j', 'melee', 'z', [1, 1]);
    match.does('j', 'melee', 'z', [1, 1]);
    match.take({ type: 'extra-action' });
    expect(match.choices('j', 'melee')).toEqual(['z']);
  });

  test('Roger outlives Jolly, with two actions on her Initiative', () => {
    const match = twins(99);
    match.does('z', 'melee', 'j', [6, 6]);
    match.endTurn();
    expect(match.choices('r', 'melee')).toEqual(['z']);
    expect(match.battle.turn).toMatchObject({ actions: 2 });
  });
});
