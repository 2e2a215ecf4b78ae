import { position, type Position } from './testing/position';

const street = (spec: Partial<Position> = {}) =>
  position({ map: '1a .  .  .  .  .z 2', gangs: [{ a: {} }, { z: {} }], destiny: [1], ...spec });

test('moves are undone one at a time, with the action and the item given back', () => {
  const match = street({ loot: { C1: 'grog' } });
  const start = match.battle;
  expect(match.canUndo).toBe(false);

  match.does('a', 'move', 'B1');
  match.does('a', 'pick-up', 'C1');
  match.undo();
  expect([match.where('a'), match.figure('a').gear, match.lootAt('C1')]).toEqual(['B1', [], ['grog']]);
  match.undo();
  expect(match.battle).toEqual(start);
  expect(match.canUndo).toBe(false);
});

test('a roll closes the way back, for the moves before it too', () => {
  const match = street();
  match.does('a', 'move', 'B1');
  match.does('a', 'insult', undefined, [6, 6]);
  expect([match.actor, match.canUndo]).toEqual(['a', false]);
});

test("the end of a turn closes it, even if the gang's next Pirate is up", () => {
  const match = street({ map: '1a .  1b .  .  .z 2', gangs: [{ a: {}, b: {} }, { z: {} }] });
  match.does('a', 'move', 'B1');
  match.endTurn();
  expect([match.actor, match.canUndo]).toEqual(['b', false]);
});

test('a turn allows ten, and the next turn ten more', () => {
  const match = street();
  const undos = () => {
    let count = 0;
    for (match.does(match.actor!, 'move', 'D1'); match.canUndo; match.does(match.actor!, 'move', 'D1')) {
      match.undo();
      count++;
    }
    return count;
  };
  expect(undos()).toBe(10);
  match.does('a', 'move', 'A1');
  match.endTurn();
  expect(undos()).toBe(10);
});

test('version 1 has no undo', () => {
  const match = street({ version: 1 });
  match.does('a', 'move', 'B1');
  expect(match.canUndo).toBe(false);
});
