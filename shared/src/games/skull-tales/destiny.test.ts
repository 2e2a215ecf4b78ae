import { isDecisive } from './advice/destiny';
import { position } from './testing/position';

const kinds = (match: ReturnType<typeof position>) => new Set(match.actions().map(({ type }) => type));

test('in a turn, a point discards a Wound from any Pirate of the gang, and costs no action', () => {
  const match = position({ map: '.a .b .  .z', gangs: [{ a: {}, b: { wounds: 2 } }, { z: {} }], destiny: [1] });
  match.take({ type: 'heal', target: match.figure('b').id });
  expect([match.figure('b').wounds, match.battle.gangs[0].destiny]).toEqual([1, 0]);
  expect(match.battle.turn).toMatchObject({ actions: 2 });
});

test('a point buys one extra action in a turn, and no second', () => {
  const match = position({ map: '.a .  .  .  .  .z', gangs: [{ a: {} }, { z: {} }], destiny: [3] });
  match.does('a', 'move', 'B1');
  match.does('a', 'move', 'C1');
  expect(kinds(match)).toEqual(new Set(['extra-action', 'end-turn']));
  match.take({ type: 'extra-action' });
  match.does('a', 'move', 'D1');
  expect([match.actor, match.battle.gangs[0].destiny]).toEqual(['z', 2]);
});

test('after a roll, only the amounts that change it are offered, and each adds 1 to every die', () => {
  const match = position({ map: '.a .z', gangs: [{ a: { melee: { dice: 3, damage: 1 } } }, { z: {} }], destiny: [3] });
  match.does('a', 'melee', 'z', [3, 3, 1]);
  expect(match.actions()).toEqual([{ type: 'pass' }, { type: 'boost', amount: 1 }, { type: 'boost', amount: 3 }]);
  match.take({ type: 'boost', amount: 1 });
  expect([match.figure('z').wounds, match.battle.gangs[0].destiny]).toEqual([2, 2]);
});

test('nobody is asked when Destiny could change nothing', () => {
  const match = position({ map: '.a .z', gangs: [{ a: {} }, { z: {} }], destiny: [1] });
  match.does('a', 'melee', 'z', [2, 6]);
  expect(match.asked.about).toBe('turn');
});

test('the attacker decides, then the defender in an interrupt, once each', () => {
  const match = position({ map: '.a .z', gangs: [{ a: {} }, { z: { guard: 1 } }], destiny: [2, 2] });
  match.does('a', 'melee', 'z', [3, 2, 3]);
  expect(match.asked).toEqual({ seat: 0, about: 'boost', isInterrupt: false });
  match.take({ type: 'boost', amount: 1 });
  expect(match.asked).toEqual({ seat: 1, about: 'boost', isInterrupt: true });
  match.take({ type: 'boost', amount: 1 });
  expect([match.asked.about, match.figure('z').wounds]).toEqual(['turn', 0]);
});

test.each([
  [3, true],
  [0, false],
])('against a Pirate with %i Wounds of 4, a boost is decisive: %s', (wounds, decisive) => {
  const match = position({ map: '.a .z', gangs: [{ a: {} }, { z: { wounds } }], destiny: [1] });
  match.does('a', 'melee', 'z', [3, 1]);
  expect(isDecisive(match.field)).toBe(decisive);
});

describe('before a blow that would defeat', () => {
  const cornered = (destiny: number) =>
    position({
      map: '.a .e .  .  .  .b .z',
      gangs: [{ a: { wounds: 3 }, b: {} }, { z: {} }],
      enemies: { e: { movement: 1 } },
      destiny: [destiny],
    });

  test("healing is offered, in the Enemies' turn too, and saves the Pirate", () => {
    const match = cornered(2);
    match.endRound([6, 6]);
    expect(match.asked).toEqual({ seat: 0, about: 'rescue', isInterrupt: true });
    match.take({ type: 'rescue' }, [1, 1]);
    expect([match.where('a'), match.figure('a').wounds, match.battle.gangs[0].destiny]).toEqual(['A1', 3, 0]);
  });

  test('it may be declined', () => {
    const match = cornered(2);
    match.endRound([6, 6]);
    match.pass();
    expect([match.where('a'), match.battle.gangs[0].destiny]).toEqual([null, 2]);
  });

  test('it is not offered when it would not be enough', () => {
    const match = cornered(1);
    match.endRound([6, 6]);
    expect([match.where('a'), match.asked.about]).toEqual([null, 'turn']);
  });
});
