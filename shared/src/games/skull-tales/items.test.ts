import { oddsOf } from './advice/odds';
import { whyNot } from './advice/why-not';
import { position } from './testing/position';

test('gear is picked up from its own square or the next, even from under a figure', () => {
  const match = position({
    map: '.  .a .b .  .  .z',
    gangs: [{ a: {}, b: {} }, { z: {} }],
    loot: { B1: 'grog', C1: 'spyglass', D1: 'grapnel' },
  });
  expect(match.choices('a', 'pick-up')).toEqual(['B1', 'C1']);
  match.does('a', 'pick-up', 'C1');
  expect([match.figure('a').gear, match.lootAt('C1')]).toEqual([['spyglass'], []]);
});

test('a Pirate carries two gear cards, and dropping one makes room', () => {
  const match = position({
    map: '.a .  .  .z',
    gangs: [{ a: { gear: ['grog', 'spyglass'] } }, { z: {} }],
    loot: { B1: 'grapnel' },
  });
  expect(whyNot(match.field, match.figure('a'), 'pick-up')).toBe('hands-full');
  match.does('a', 'drop', undefined, [], { item: 'grog' });
  match.does('a', 'pick-up', 'B1');
  expect([match.figure('a').gear, match.lootAt('A1'), match.actor]).toEqual([['spyglass', 'grapnel'], ['grog'], 'z']);
});

test('a Trade gives, takes or swaps, with an adjacent Pirate of the gang alone', () => {
  const match = position({
    map: '.z .a .b .c',
    gangs: [{ a: { gear: ['grog'] }, b: { gear: ['spyglass'] }, c: {} }, { z: { gear: ['grapnel'] } }],
  });
  expect(match.choices('a', 'trade')).toEqual(['b']);
  expect(match.actions().filter(({ type }) => type === 'trade')).toHaveLength(3);
  match.does('a', 'trade', 'b', [], { give: 'grog', take: 'spyglass' });
  expect([match.figure('a').gear, match.figure('b').gear]).toEqual([['spyglass'], ['grog']]);
});

test.each([
  [2, []],
  [1, ['b']],
])('in version %i, a Trade down from a roof can be made with %j', (version, partners) => {
  const match = position({ map: '^a .b .  .z', gangs: [{ a: { gear: ['grog'] }, b: {} }, { z: {} }], version });
  expect(match.choices('a', 'trade')).toEqual(partners);
});

test.each([
  [2, 1],
  [1, 0],
])("in version %i, a Goal's carrier has %i defence dice", (version, against) => {
  const match = position({ map: '1a .z .  2', gangs: [{ a: {} }, { z: { goals: 1 } }], scenario: 1, version });
  expect(oddsOf(match.field, { type: 'melee', figure: 0, target: 1 })).toMatchObject({ against });
});

test('gear with an action is gone once used', () => {
  const match = position({ map: '.a .  .z', gangs: [{ a: { health: 9, wounds: 5, gear: ['grog'] } }, { z: {} }] });
  match.does('a', 'use', 'a');
  expect(match.figure('a')).toMatchObject({ wounds: 1, gear: [] });
  expect(match.battle.discards).toEqual(['grog']);
});
