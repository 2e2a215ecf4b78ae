import { range } from '../../engine/lists';
import { BOT_DELAY_MS, speedOf } from './rules/pace';
import { stepsOfBotMatch } from './testing/bot-match';
import { position } from './testing/position';

function speedOfMove(to: string, goals = 0) {
  const match = position({ map: '.a . . . . . .b', gangs: [{ a: { goals, movement: 4 } }, { b: {} }] });
  match.does('a', 'move', to);
  return speedOf(match.told('moved')[0], match.field);
}

test('a Move far from any foe is shown faster, unless it carries a Goal', () => {
  expect([speedOfMove('C1'), speedOfMove('D1'), speedOfMove('C1', 1)]).toEqual([4, 1, 1]);
});

/** For each seat that is in the fight, the longest sum of the server's pauses between two of its turns. */
function longestWaits(scenario: number, seed: number) {
  const [waited, longest] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  for (const { field, seat, match, rules } of stepsOfBotMatch({ scenario, seats: 4, seed })) {
    if (field.battle.round === 0) continue;
    if (field.battle.phase.kind === 'turn') [longest[seat], waited[seat]] = [Math.max(longest[seat], waited[seat]), 0];
    const [delay, watching] = [
      (BOT_DELAY_MS.min + BOT_DELAY_MS.max) / 2000,
      rules.secondsToWatch(match.events, match.state),
    ];
    for (const other of range(4)) waited[other] += watching + (other === seat ? 0 : delay);
  }
  return longest;
}

const MATCHES = Number(process.env.PACE_MATCHES ?? 1);

test('against three bots, a player’s longest wait between turns averages under half a minute', () => {
  const waits = [1, 2, 3].flatMap((scenario) => range(MATCHES).flatMap((seed) => longestWaits(scenario, seed)));
  const mean = waits.reduce((one, other) => one + other) / waits.length;
  if (process.env.PACE_MATCHES) process.stderr.write(`Mean ${mean} s, longest ${Math.max(...waits)} s\n`);
  expect(mean).toBeLessThan(30);
}, 120_000);
