import { diceOf, type Attack, type Strength } from './cards';
import { oddsToSink } from './odds';
import { position } from './testing/position';

const GUNS = ['cannon', 'double-shot', 'fireball'] as const;
const FACES = [1, 2, 3, 4, 5, 6];

/** Ann attacks, and Bo has no Ghost Ship. */
function attack(card: Attack, dice: number[], ship: Strength, chests = 1) {
  const match = position({ ann: { ship: 3, hand: [card] }, bo: { ship, chests }, dice });
  match.ann.play(card, { at: 'bo' });
  match.bo.pass();
  return match;
}

test.each([
  ['a Cannon sinks a 4 with a five', 'cannon', [5], null],
  ['a Cannon that only equals the strength misses', 'cannon', [4], 4],
  ['a Double Shot sinks with its first die', 'double-shot', [5, 1], null],
  ['a Double Shot sinks with its second die', 'double-shot', [1, 5], null],
  ['a Double Shot does not add its dice', 'double-shot', [4, 4], 4],
  ['a Fireball adds one, so a four sinks a 4', 'fireball', [4], null],
  ['a Fireball that then only equals the strength misses', 'fireball', [3], 4],
] as const)('%s', (_, card, dice, ship) => {
  expect(attack(card, [...dice], 4).bo.ship).toBe(ship);
});

test('the Slippery Squid needs no ship and no die to sink the strongest', () => {
  const match = position({ ann: { hand: ['slippery-squid'] }, bo: { ship: 5 } });

  match.ann.play('slippery-squid', { at: 'bo' });
  match.bo.pass();

  expect(match.bo).toMatchObject({ ship: null, chests: 0 });
});

test.each(GUNS)('a %s fires from a ship on guard, not from one in the hand', (card) => {
  expect(position({ ann: { hand: [card, 5] }, bo: { ship: 3 } }).ann.whyNot(card)).toBe('no-ship-to-fire-from');
});

describe.each([...GUNS, 'slippery-squid'] as const)('a %s', (card) => {
  test("is aimed at any rival's ship, with or without chests behind it", () => {
    const { ann } = position({ ann: { ship: 3, hand: [card] }, bo: {}, cy: { ship: 4, chests: 0 }, di: { ship: 5 } });
    const reasons = (['ann', 'bo', 'cy', 'di'] as const).map((at) => ann.whyNot(card, { at }));

    expect(reasons).toEqual(['yourself', 'no-ship-to-sink', null, null]);
  });

  test('stays in the hand while no rival has a ship', () => {
    expect(position({ ann: { ship: 3, hand: [card] } }).ann.whyNot(card)).toBe('nobody-has-a-ship');
  });

  test('that sinks a ship takes one chest, and both cards are discarded', () => {
    const match = attack(card, [6, 6], 4, 2);

    match.bo.pass();

    expect(match).toMatchObject({ ann: { ship: 3, chests: 2, handSize: 4 }, bo: { ship: null, chests: 1 } });
    expect(match).toMatchObject({ discards: [4, card], waitingFor: 'bo: turn' });
  });

  test('that sinks a ship with no chest behind it takes nothing, and the turn is over', () => {
    expect(attack(card, [6, 6], 4, 0)).toMatchObject({
      ann: { chests: 1 },
      bo: { ship: null },
      waitingFor: 'bo: turn',
    });
  });
});

test('a shot that misses is discarded all the same', () => {
  const match = attack('cannon', [1], 4);

  match.bo.pass();

  expect(match).toMatchObject({ ann: { chests: 1, handSize: 4 }, bo: { ship: 4, chests: 1 }, discards: ['cannon'] });
});

test.each([
  ['cannon', ['1/2', '1/3', '1/6']],
  ['double-shot', ['3/4', '5/9', '11/36']],
  ['fireball', ['2/3', '1/2', '1/3']],
] as const)('the odds shown for a %s are those of every roll played out', (card, fractions) => {
  const rolls = FACES.flatMap((first) => (diceOf(card) === 2 ? FACES.map((second) => [first, second]) : [[first]]));

  for (const strength of [3, 4, 5] as const) {
    const { chances, outOf } = oddsToSink(card, strength);
    const sinkings = rolls.filter((dice) => attack(card, dice, strength).bo.ship === null);

    expect(`${chances}/${outOf}`).toBe(fractions[strength - 3]);
    expect(sinkings.length * outOf).toBe(chances * rolls.length);
  }
});
