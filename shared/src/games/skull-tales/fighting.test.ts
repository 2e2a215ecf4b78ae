import { oddsOf } from './advice/odds';
import { whyNot } from './advice/why-not';
import { position } from './testing/position';

const DUEL = [{ a: {} }, { z: {} }];
const SHOOTER = { ranged: { dice: 2, range: 3, damage: 1 } };

describe('Attack', () => {
  test('each 4 or more is a hit, and each hit deals Damage', () => {
    const match = position({ map: '.a .z', gangs: [{ a: { melee: { dice: 3, damage: 2 } } }, { z: { health: 9 } }] });
    match.does('a', 'melee', 'z', [3, 4, 6]);
    expect(match.figure('z').wounds).toBe(4);
  });

  test("each of the target's successes cancels a hit", () => {
    const match = position({ map: '.a .z', gangs: [{ a: {} }, { z: { guard: 2 } }] });
    match.does('a', 'melee', 'z', [5, 5, 4, 1]);
    expect(match.figure('z').wounds).toBe(1);
  });

  test('a defeated Pirate is worth 3 points and a Destiny, and drops everything', () => {
    const match = position({
      map: '.a .z .  .y',
      gangs: [{ a: {} }, { y: {}, z: { wounds: 3, gear: ['grog'], goals: 1 } }],
    });
    match.does('a', 'melee', 'z', [4, 1, 1]);
    expect(match.where('z')).toBeNull();
    expect(match.battle.gangs[0]).toMatchObject({ points: 3, destiny: 1 });
    expect(match.lootAt('B1')).toEqual(['grog', 'goal']);
  });

  test('a defeated Enemy is worth 1 point and a Destiny, and leaves no token', () => {
    const match = position({ map: '.a .e .  .z', gangs: DUEL, enemies: { e: { health: 1 } } });
    match.does('a', 'melee', 'e', [4, 1]);
    expect(match.figure('e').status).toBe('out');
    expect(match.battle.gangs[0]).toMatchObject({ points: 1, destiny: 1 });
  });

  test('melee reaches up a level with one die fewer, and down with all', () => {
    const match = position({ map: '.a ^z', gangs: DUEL });
    match.does('a', 'melee', 'z', [6]);
    match.endTurn();
    match.does('z', 'melee', 'a', [6, 6]);
    expect([match.figure('z').wounds, match.figure('a').wounds]).toEqual([1, 2]);
  });

  test('a shot needs range and sight, and the player is told which is missing', () => {
    const match = position({
      map: `+--+--+--+--+--+--+--+
            |.x|.  .a .  .  .y .z|
            +--+--+--+--+--+--+--+`,
      gangs: [{ a: SHOOTER }, { x: {}, y: {}, z: {} }],
    });
    const reason = (card: string) => whyNot(match.field, match.figure('a'), 'shoot', match.figure(card).square);
    expect(match.choices('a', 'shoot')).toEqual(['y']);
    expect(['x', 'y', 'z'].map(reason)).toEqual(['out-of-sight', null, 'out-of-range']);
  });

  test.each([
    ['an obstacle next to the target gives it a defence die', '.a .  ## .z', { dice: 2, against: 1 }],
    ['an obstacle further off does not', '.a ## .  .z', { dice: 2, against: 0 }],
    ['shooting down gives one more die', '^a .  .  .z', { dice: 3, against: 0 }],
  ])('%s', (_, map, dice) => {
    const match = position({ map, gangs: [{ a: SHOOTER }, { z: {} }] });
    expect(oddsOf(match.field, { type: 'shoot', figure: 0, target: 1 })).toMatchObject(dice);
  });

  test('the odds shown are those of every way that the dice can fall', () => {
    const setUp = () =>
      position({
        map: '.a .z .  .y',
        gangs: [{ a: { melee: { dice: 3, damage: 1 } } }, { y: {}, z: { guard: 1, wounds: 2 } }],
      });
    const outcomes = Array.from({ length: 16 }, (_, bits) => {
      const match = setUp();
      match.does(
        'a',
        'melee',
        'z',
        [1, 2, 4, 8].map((bit) => (bits & bit ? 4 : 3)),
      );
      return { hit: match.told('wounded').length, defeated: match.told('defeated').length };
    });
    const { field, figure } = setUp();
    expect(oddsOf(field, { type: 'melee', figure: 0, target: figure('z').id })).toMatchObject({
      success: outcomes.filter(({ hit }) => hit).length / 16,
      defeat: outcomes.filter(({ defeated }) => defeated).length / 16,
    });
  });
});

describe('Insult', () => {
  test('gives a defence die for each success until the next turn, and a second keeps the better', () => {
    const match = position({ map: '.a .  .  .z', gangs: DUEL });
    match.does('a', 'insult', undefined, [4, 5]);
    match.does('a', 'insult', undefined, [4, 1]);
    expect([match.actor, match.figure('a').guard]).toEqual(['z', 2]);
    match.endTurn();
    expect([match.actor, match.figure('a').guard]).toEqual(['a', 0]);
  });

  test('needs a foe in sight', () => {
    expect(position({ map: '.a ^^ .  .z', gangs: DUEL }).choices('a', 'insult')).toEqual([]);
  });
});

describe('Push', () => {
  test('goes to a free square next to the target, never uphill or into a gap or obstacle', () => {
    const match = position({
      map: `.  ^^ ##
            .a .z __
            .b ~~ .`,
      gangs: [{ a: {}, b: {} }, { z: {} }],
    });
    expect(match.choices('a', 'push')).toEqual(['A1', 'B3', 'C3']);
  });

  test.each([
    ['with a die more than its Strength, more successes move the target', '.a .z .', [4, 1, 4, 4, 1], 'C1', 0],
    ['a tie does not', '.a .z .', [4, 1, 1, 4, 1], 'B1', 0],
    ['into water costs two Wounds', '.a .z ~~', [4, 1, 1, 1, 1], 'C1', 2],
    ['off high ground costs two Wounds', '^a ^z .', [4, 1, 1, 1, 1], 'C1', 2],
    ['upwards has one die fewer', '.a ^z .', [4, 1, 1, 1], 'C1', 2],
  ])('%s', (_, map, dice, square, wounds) => {
    const match = position({ map, gangs: DUEL });
    match.does('a', 'push', 'C1', dice);
    expect([match.where('z'), match.figure('z').wounds]).toEqual([square, wounds]);
  });

  test("a defeat by the fall is the pusher's", () => {
    const match = position({ map: '.a .z ~~ .y', gangs: [{ a: {} }, { y: {}, z: { wounds: 3 } }] });
    match.does('a', 'push', 'C1', [4, 1, 1, 1, 1]);
    expect(match.battle.gangs[0].points).toBe(3);
  });
});
