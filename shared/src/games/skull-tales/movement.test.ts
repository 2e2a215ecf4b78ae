import { reachOf, routeTo } from './advice/reach';
import { whyNot } from './advice/why-not';
import { position } from './testing/position';

const DUEL = [{ a: {} }, { z: {} }];

describe('Move', () => {
  test('goes eight ways, as far as Movement', () => {
    const match = position({
      map: `.a .  .  .  .  .
            .  .  .  .  .  .z`,
      gangs: [{ a: { movement: 2 } }, { z: {} }],
    });
    expect(match.choices('a', 'move')).toEqual(['A2', 'B1', 'B2', 'C1', 'C2']);
    match.does('a', 'move', 'C2');
    expect(match.where('a')).toBe('C2');
  });

  test('water costs two', () => {
    const match = position({ map: '.a ~~ .  .  .  .  .z', gangs: DUEL });
    expect(match.choices('a', 'move')).toEqual(['B1', 'C1']);
  });

  test('cuts no corner, and crosses no obstacle, gap or change of level', () => {
    const match = position({
      map: `.  ## .  .  .z
            __ .a ^^ .  .
            .  .  .  .  .`,
      gangs: [{ a: { movement: 1 } }, { z: {} }],
    });
    expect(match.choices('a', 'move')).toEqual(['B3']);
  });

  test('goes through a doorway, but not through a wall', () => {
    const match = position({
      map: `+--+--+--+--+--+
            |. |.a:.  .  .z|
            +--+--+--+--+--+`,
      gangs: [{ a: { movement: 1 } }, { z: {} }],
    });
    expect(match.choices('a', 'move')).toEqual(['C1']);
  });

  test('passes through a friend without stopping there', () => {
    const match = position({ map: '.a .b .  .  .  .  .z', gangs: [{ a: {}, b: {} }, { z: {} }] });
    expect(match.choices('a', 'move')).toEqual(['C1', 'D1']);
  });

  test('ends on stepping next to a foe', () => {
    const match = position({
      map: `.a .  .  .  .
            ## ## .z ## ##`,
      gangs: [{ a: { movement: 4 } }, { z: {} }],
    });
    expect(match.choices('a', 'move')).toEqual(['B1']);
  });

  test('an engaged Pirate cannot Move, jump or shoot, and is told why', () => {
    const match = position({
      map: '.  ## .a .z .  .y',
      gangs: [{ a: { ranged: { dice: 2, range: 5, damage: 1 } } }, { y: {}, z: {} }],
    });
    for (const type of ['move', 'jump', 'shoot'] as const) {
      expect(match.choices('a', type)).toEqual([]);
      expect(whyNot(match.field, match.figure('a'), type)).toBe('engaged');
    }
  });

  test('a foe on another level does not engage', () => {
    const match = position({ map: '.  .a ^z', gangs: DUEL });
    expect(match.choices('a', 'move')).toEqual(['A1']);
  });

  test("a Goal's carrier has one Movement less", () => {
    const match = position({ map: '.a .  .  .  .  .z', gangs: [{ a: { goals: 1 } }, { z: {} }], scenario: 1 });
    expect(match.choices('a', 'move')).toEqual(['B1', 'C1']);
  });

  test('a player is shown the reach of one Move and of two, and a path for each', () => {
    const match = position({ map: '.a .  .  .  .  .  .  .z', gangs: [{ a: { movement: 2 } }, { z: {} }] });
    expect(reachOf(match.field, match.figure('a'))).toEqual({ one: [1, 2], two: [3, 4] });
    expect(routeTo(match.field, match.figure('a'), 4)).toEqual([
      [0, 1, 2],
      [2, 3, 4],
    ]);
  });
});

describe('Jump/Climb', () => {
  test.each([
    ['one success crosses a gap', '__', [4, 1], 'C1', 0],
    ['a failed jump over a gap costs a Wound', '__', [3, 3], 'A1', 1],
    ['one success clears an obstacle', '##', [1, 6], 'C1', 0],
    ['failing at an obstacle costs only the action', '##', [1, 1], 'A1', 0],
  ])('%s', (_, between, dice, square, wounds) => {
    const match = position({ map: `.a ${between} .  .  .z`, gangs: DUEL });
    match.does('a', 'jump', 'C1', dice);
    expect([match.where('a'), match.figure('a').wounds]).toEqual([square, wounds]);
  });

  test('a gap of two squares is too wide', () => {
    expect(position({ map: '.a __ __ .  .z', gangs: DUEL }).choices('a', 'jump')).toEqual([]);
  });

  test('climbing up takes a test, and climbing down does not', () => {
    const match = position({ map: '.a ^^ .  .  .z', gangs: DUEL });
    match.does('a', 'jump', 'B1', [5, 2]);
    match.does('a', 'jump', 'C1');
    expect(match.told('moved').map(({ gait }) => gait)).toEqual(['climb', 'descend']);
  });

  test('a fatal fall goes to the last rival who wounded that Pirate', () => {
    const match = position({ map: '.a __ .  .b .  .z', gangs: [{ a: { wounds: 3, hurtBy: 1 }, b: {} }, { z: {} }] });
    match.does('a', 'jump', 'C1', [1, 1]);
    expect(match.battle.gangs[1]).toMatchObject({ points: 3, destiny: 1 });
  });
});

describe('Disengage', () => {
  const surrounded = () =>
    position({
      map: `.y .a .  .  .
            .z ## ## ## ##`,
      gangs: [{ a: { agility: 3 } }, { y: {}, z: {} }],
    });

  test('with a success for each foe, it goes up to its Movement', () => {
    const match = surrounded();
    expect(match.choices('a', 'disengage')).toEqual(['C1', 'D1', 'E1']);
    match.does('a', 'disengage', 'D1', [4, 4, 1]);
    expect(match.where('a')).toBe('D1');
  });

  test('with fewer, it takes a Wound and stays', () => {
    const match = surrounded();
    match.does('a', 'disengage', 'D1', [6, 3, 1]);
    expect([match.where('a'), match.figure('a').wounds]).toEqual(['B1', 1]);
  });
});
