import { range } from '../../../engine/lists';
import { isStanding, type Field } from '../rules/field';
import { stepsOfBotMatch } from '../testing/bot-match';
import { position, type Position } from '../testing/position';
import { foeReachOf, intentsOf, threatsTo, type Threat } from './danger';
import { supposing } from './odds';

function threatsIn(spec: Position, pirate = 'a') {
  const match = position(spec);
  while (match.actor !== pirate) match.endTurn();
  const { field, figure, battle } = match;
  return threatsTo(field, figure(pirate)).map(({ foe, proviso, wounds }) => [
    battle.figures[foe].card,
    proviso,
    wounds,
  ]);
}

const gangs = [{ a: {} }, { b: {} }];
const apart = (squares: number) => `.a ${'. '.repeat(squares - 1)}.b`;

test.each([
  ['two blows from next door', { map: apart(1) }, [['b', null, 2]]],
  ['one blow after a Move', { map: apart(4) }, [['b', null, 1]]],
  ['two Moves and a blow for Destiny', { map: apart(7), destiny: [0, 1] }, [['b', 'destiny', 1]]],
  ['the same, if it first wins the Destiny', { map: apart(7) }, [['b', 'shifts', null]]],
  ['nothing from further off', { map: apart(12), destiny: [0, 1] }, []],
])('a rival threatens %s', (_, spec, threats) => {
  expect(threatsIn({ gangs, ...spec })).toEqual(threats);
});

test('a rival who has acted is a threat, unless there is no next round', () => {
  expect(threatsIn({ gangs, map: apart(2) }, 'b')).toEqual([['a', null, 1]]);
  expect(threatsIn({ gangs, map: apart(2), round: 7 }, 'b')).toEqual([]);
});

test('a sleeper and bones are named with an "if"', () => {
  const map = `.s .a .k ${'. '.repeat(14)}.b`;
  const match = position({ map, gangs, enemies: { s: { asleep: true }, k: { rises: true, health: 1 } } });
  match.does('a', 'melee', 'k', [6, 6]);
  expect(threatsTo(match.field, match.figure('a')).map(({ proviso }) => proviso)).toEqual(['wakes', 'rises']);
  expect(foeReachOf(match.field, match.figure('s'))?.kind).toBe('possible');
});

test('whom an Enemy goes for follows a Move that is only planned', () => {
  const { field, figure, square } = position({ map: '.a . . . . .e . . .b', gangs, enemies: { e: {} } });
  const planned = supposing(field, figure('a'), square('D1'));
  expect([field, planned].map((each) => intentsOf(each)[0].target.card)).toEqual(['b', 'a']);
});

/** Takes the forecast for each Pirate as its turn ends, and holds it against every attack until its next. */
function audit(spec: Parameters<typeof stepsOfBotMatch>[0], tally: Record<string, number>, unnamed: unknown[]) {
  const notes = new Map<number, Threat[]>();
  let planned: Field | undefined;
  for (const { field: before, match, action } of stepsOfBotMatch(spec)) {
    // A question of Destiny or a Coin may come between the last plan and the end of the turn.
    const field = before.battle.phase.kind === 'turn' || !planned ? (planned = before) : planned;
    const { turn, figures } = field.battle;
    const actors = figures.filter((one) => turn?.kind === 'pirate' && one.leader === turn.leader && isStanding(one));
    const endsTurn = match.events.some(({ type }) => type === 'turn-began' || type === 'enemies-began');
    const waiting = endsTurn ? actors.map(({ id }) => id) : [];
    for (const event of match.events) {
      if (event.type === 'turn-began' || event.type === 'enemies-began') {
        // As on screen, the note is made before the last action, for the square on which that leaves the Pirate.
        for (const id of waiting.splice(0)) {
          const last = match.events.slice(0, match.events.indexOf(event));
          const walk = last.findLast((each) => each.type === 'moved' && each.figure === id);
          const there = walk?.type === 'moved' ? supposing(field, figures[id], walk.path.at(-1)!) : field;
          const threats = threatsTo(there, there.battle.figures[id]);
          notes.set(id, threats);
          tally.turns++;
          if (threats.every(({ proviso }) => proviso !== null)) tally.safe++;
        }
      }
      if (event.type === 'turn-began') {
        for (const { id, leader } of figures) if (leader === figures[event.figure].leader) notes.delete(id);
      }
      if (event.type === 'moved' || event.type === 'defeated' || event.type === 'withdrew' || event.type === 'placed')
        notes.delete(event.figure);
      if (event.type !== 'rolled' || !notes.has(event.roll.target!)) continue;
      const named = notes.get(event.roll.target!)!.find(({ foe }) => foe === event.roll.figure);
      if (named) tally[named.proviso ?? 'plain']++;
      else unnamed.push({ ...spec, step: match.step, action, by: figures[event.roll.figure].card });
    }
  }
}

const MATCHES_OF_EACH_KIND = Number(process.env.DANGER_MATCHES ?? 4);

test('over thousands of turns, nobody is attacked by a foe that the forecast did not name', () => {
  const tally = { turns: 0, safe: 0, plain: 0, destiny: 0, wakes: 0, rises: 0, returns: 0, shifts: 0 };
  const unnamed: unknown[] = [];
  for (const scenario of [1, 2, 3])
    for (const seats of [2, 3, 4])
      for (const seed of range(MATCHES_OF_EACH_KIND))
        audit(
          { version: seed % 4 === 3 ? 1 : 2, scenario, seats, seed, whim: seed % 3 === 0 ? 0.2 : 0 },
          tally,
          unnamed,
        );
  if (process.env.DANGER_MATCHES)
    process.stderr.write(`${JSON.stringify(tally)}
`);

  expect(unnamed).toEqual([]);
  expect(tally.turns).toBeGreaterThan(1500);
  // A forecast that named everyone, or hedged every name, would be true and of no use.
  expect(tally.safe).toBeGreaterThan(tally.turns / 20);
  expect(tally.shifts).toBeLessThan(tally.plain / 10);
}, 300_000);
