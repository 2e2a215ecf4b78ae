import { position } from '@three-skulls/shared/games/skull-tales/testing/position';
import { turnsOf } from './turns';

test('the log is grouped by who acts, keeps every line, and shows a roll with its Destiny', () => {
  const match = position({
    map: '.a .b . . .e',
    gangs: [{ a: {} }, { b: { health: 9 } }],
    enemies: { e: {} },
    destiny: [1, 0],
  });
  match.does('a', 'melee', 'b', [3, 3]);
  match.take({ type: 'boost' });
  match.endRound([6, 1]);
  const lines = match.events.map((event, index) => ({ id: String(index), text: event.type, aside: false, event }));
  const turns = turnsOf(lines, (id) => id === match.figure('e').id);

  expect(turns.map(({ figure, rows }) => [figure, rows.map(({ text }) => text).join(' ')])).toEqual([
    [null, 'rolled boosted settled wounded'],
    [1, 'turn-began'],
    [null, 'enemies-began'],
    [2, 'targeted moved rolled settled wounded'],
    [null, 'round-began'],
    [0, 'turn-began'],
  ]);
  expect(turns[0].rows[0].roll).toMatchObject({ dice: [3, 3], boost: 1 });
});
