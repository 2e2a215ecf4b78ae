import { range } from '../../engine/lists';
import { skullKing } from './game';
import { judgeTrick, legalCards, lockerBonus, scoreRound } from './referee';
import { scoresOf } from './scoring';
import { GRAYBEARD, handSize, voidsOf } from './table';
import { playMatch } from './testing/matches';
import { ANN, BO, cardsIn, CY, EVERYTHING, position } from './testing/position';
import { deckOf, scheduleOf, variantOf } from './variant';

const EXPANSION = { edition: 'publisher', expansion: true } as const;
const DI = 3;

const added = (options: object, seats: number) => deckOf(variantOf(options, seats)).slice(70);
const start = (hands: string[], more: Partial<Parameters<typeof position>[0]> = {}) =>
  position({ options: { ...EVERYTHING, scoring: 'classic' }, hands, bids: hands.map(() => 1), ...more });

describe('the deck and the table', () => {
  test('the expansion adds 19 cards and a ninth seat, in the publisher edition, and only when asked for', () => {
    const most = (options: object) => skullKing.rules(1, skullKing.options.parse(options)).seats.max;
    const choices = [EXPANSION, { edition: 'publisher' }, { expansion: true }];
    expect(choices.map((options) => [added(options, 4).length, most(options)])).toEqual([
      [19, 9],
      [0, 8],
      [0, 6],
    ]);
  });

  test.each(['con', 'plank', 'stingray', 'locker', 'volley'])('%s can be left out', (card) => {
    const options = skullKing.options.parse({ ...EXPANSION, [card]: false });
    expect(added(options, 4)).toEqual(added(EXPANSION, 4).filter((kept) => kept !== card));
  });

  test('two players do without the Monkey, the Plank and the 0/14s', () => {
    const missing = added(EXPANSION, 3).filter((card) => !added(EXPANSION, 2).includes(card));
    expect(missing).toEqual(cardsIn('green-0-14 yellow-0-14 purple-0-14 black-0-14 monkey plank'));
  });

  test('eight seats hold ten cards, and nine hold nine', () => {
    expect([8, 9].map((seats) => scheduleOf(variantOf(EXPANSION, seats)).slice(-3))).toEqual([
      [8, 9, 10],
      [8, 9, 9],
    ]);
  });

  test.each([
    ['whirlpool', [9, 7, 5, 3, 1, 9, 7, 5, 3, 1]],
    [
      [3, 1, 10],
      [3, 1, 10],
    ],
  ] as const)('the schedule %j is dealt', (schedule, dealt) => {
    const { table } = playMatch({ edition: 'publisher', schedule }, 3, 1);
    expect(table.history.map(({ cards }) => cards)).toEqual(dealt);
  });

  test.each([[[]], [[0]], [[11]], [[1.5]], [['3']], [Array(21).fill(1)]])('the schedule %j is refused', (schedule) => {
    expect(skullKing.options.safeParse({ schedule }).success).toBe(false);
  });
});

test.each([
  ['the earlier of two 7s wins, and the extra one costs 5', 'green-7 green-extra-7', 0, 0, -5],
  ['an extra 8 pays whoever takes it', 'yellow-extra-8 black-1', 1, 1, 5],
  ['a 0/14 pays nothing as a 14', 'black-13 black-as-14', 1, 1, 0],
  ['a 0 is still of its suit', 'escape green-as-0 yellow-9', 1, 1, 0],
  ['a black 0 is still a trump', 'green-13 black-as-0', 1, 1, 0],
  ['the Monkey is a 15', 'green-14 monkey-green', 1, 1, 10],
  ['the Monkey takes the led colour', 'green-13 monkey-yellow', 1, 1, 0],
  ['any black beats the Monkey', 'monkey-purple black-as-0', 1, 1, 0],
  ['under the Whale the Monkey is highest', 'black-14 whale monkey-green', 2, 2, 20],
  ['Mary is a Pirate', 'mermaid pirate-mary pirate', 1, 1, 20],
  ['Con beats Pirates, and gets nothing for them', 'pirate con black-13', 1, 1, 0],
  ['the King takes Con', 'con skull-king pirate-mary', 1, 1, 60],
  ['a Mermaid takes Con, even with a Pirate there', 'pirate con mermaid', 2, 2, 30],
  ['a Mermaid gets both the King and Con', 'skull-king con mermaid', 2, 2, 70],
  ['the Plank takes the earliest Pirate unless told', 'pirate plank pirate-mary', 2, 2, 0],
  ['a Pirate who walks the Plank pays nothing', 'plank pirate-mary skull-king', 2, 2, 0],
  ['the Plank spares the Tigress', 'tigress-pirate plank green-2', 0, 0, 0],
  ['the Plank spares Con and the King', 'plank con skull-king', 2, 2, 30],
  ['under the Stingray the earliest lowest number wins', 'black-9 skull-king green-2 stingray yellow-2', 2, 2, 0],
  ['7s, 8s and 14s pay under the Stingray', 'stingray green-14 green-extra-7 black-extra-8 yellow-extra-8', 2, 2, 15],
  ['7s and 8s pay under the Whale', 'whale green-extra-7 yellow-extra-7', 1, 1, -10],
  ['with no number the Stingray leaves no winner', 'stingray escape pirate', null, 2, 0],
  ['the last monster acts', 'green-2 green-9 kraken whale stingray', 0, 0, 0],
  ['the last monster acts', 'green-2 green-9 stingray whale', 1, 1, 0],
  ['the Locker takes monsters from before and after it', 'kraken green-2 locker pirate whale', 3, 3, 0],
  ['a trick that nothing can win is thrown away', 'plank volley locker', null, 0, 0],
  ['also when that is all that is left', 'locker pirate kraken plank', null, 0, 0],
  ['with an Escape in it, the first Escape wins', 'plank loot escape', 1, 1, 0],
])('%s: %s', (_, cards, winner, nextLead, bonus) => {
  expect(judgeTrick(cardsIn(cards), 'publisher')).toEqual({ winner, nextLead, bonus });
});

test('the referee can be told who walks the Plank, and says what the Locker pays', () => {
  expect(judgeTrick(['pirate', 'pirate', 'plank'], 'publisher', { overboard: 1 }).winner).toBe(0);
  expect(() => judgeTrick(['pirate', 'plank'], 'publisher', { overboard: 1 })).toThrow('"overboard"');
  expect(lockerBonus(['kraken', 'locker', 'stingray'], 'publisher')).toBe(40);
  expect(scoreRound({ edition: 'publisher', cards: 1, bid: 1, tricks: 1, bonus: -5 })).toBe(15);
});

test.each([
  ['stingray locker plank volley green-2', 'green-0-14 yellow-1 con', 'green-0-14 con'],
  ['con green-2', 'green-1 yellow-1', 'green-1 yellow-1'],
  ['green-2 stingray', 'green-1 yellow-1', 'green-1'],
  ['green-2', 'monkey yellow-1', 'monkey yellow-1'],
  ['green-2', 'monkey green-1 yellow-1', 'monkey green-1'],
  ['black-2', 'monkey black-1', 'black-1'],
  ['black-2', 'monkey green-1', 'monkey green-1'],
  ['monkey-yellow', 'green-1 yellow-extra-7', 'yellow-extra-7'],
])('after "%s" the hand "%s" may play "%s"', (trick, hand, legal) => {
  expect(legalCards(cardsIn(hand), cardsIn(trick), 'publisher')).toEqual(cardsIn(legal));
});

test('the Monkey and a 0/14 are declared as they are played, and Mary is held under her name', () => {
  const match = start(['monkey green-0-14', 'pirate-mary pirate-rosie', 'green-1 green-2']);
  const offered = (at: typeof match, seat: number) => at.actions(seat).map((action) => 'card' in action && action.card);
  expect(offered(match, ANN)).toEqual(cardsIn('green-as-14 green-as-0 monkey-green monkey-yellow monkey-purple'));
  expect(match.own(BO).hand).toEqual(['pirate', 'pirate-mary']);

  const led = start(['purple-2', 'monkey', 'green-1']);
  led.play('purple-2');
  expect(offered(led, BO)).toEqual(['monkey-purple']);
});

test('the Plank’s player chooses among several Pirates, and is not asked about one', () => {
  const match = start(['pirate-harry pirate-rosie', 'plank green-1', 'pirate-juanita green-2']);
  match.play('pirate-harry plank pirate-juanita');
  expect(match.actions(BO)).toEqual([ANN, CY].map((victim) => ({ type: 'plank', victim })));
  match.act(BO, { type: 'plank', victim: ANN });
  expect(match.table.won).toEqual([0, 0, 1]);

  const lone = start(['pirate-harry green-3', 'plank green-1', 'yellow-2 green-2']);
  lone.play('pirate-harry plank yellow-2');
  expect(lone.seen('planked')).toEqual([{ type: 'planked', seat: BO, victim: ANN, card: 'pirate-harry' }]);
  expect(lone.asked()).toEqual([CY]);
});

test('the Locker pays its own player, who needs an exact bid and no trick', () => {
  const match = start(['kraken', 'locker', 'whale', 'green-2'], { bids: [0, 0, 0, 1] });
  match.play('kraken locker whale green-2');
  expect(match.table.totals).toEqual([10, 50, 10, 20]);
});

test('a trick that is thrown away is led again by its leader', () => {
  const match = start(['plank green-1', 'locker green-2', 'kraken green-3']);
  match.play('plank locker kraken');
  expect([match.table.won, match.asked()]).toEqual([[0, 0, 0], [ANN]]);
});

test.each(['whale', 'stingray'])('Loot allies under the %s', (monster) => {
  const match = start(['loot', monster, 'green-2']);
  match.play(`loot ${monster} green-2`);
  expect(match.seen('allied')).toEqual([{ type: 'allied', allies: [ANN, CY] }]);
});

test('with Rascal scoring, a near miss halves a 14 and loses the expansion’s points', () => {
  const bonuses = ['fourteen', 'seven', 'eight', 'king-takes-con', 'mermaid-takes-con', 'locked-monster'] as const;
  const lines = [2, 1].map((bid) => ({ bid, tricks: 2, bonuses }));
  const scores = scoresOf(variantOf({ ...EXPANSION, scoring: 'rascal' }, 2), { cards: 4, lines });
  expect(scores.map(({ extras }) => extras.map(({ points }) => points))).toEqual([
    [10, -5, 5, 30, 30, 20],
    [5, 0, 0, 0, 0, 0],
  ]);
});

describe('the Last Volley', () => {
  test('its second card comes last, follows suit, and can win; its player then sits out the last trick', () => {
    const match = start(['green-2 purple-1 purple-2', 'volley green-9 yellow-1', 'green-3 purple-3 purple-4']);
    match.play('green-2 volley green-3');
    expect(match.playable(BO)).toEqual(['green-9']);
    match.play('green-9');
    expect(range(3).map((seat) => handSize(match.table, seat))).toEqual([2, 1, 2]);
    match.play('yellow-1 purple-3 purple-1');
    expect([match.table.won, match.asked()]).toEqual([[0, 2, 0], [CY]]);
    match.play('purple-4 purple-2');
    expect(match.table.history[0].lines.map(({ tricks }) => tricks)).toEqual([0, 2, 1]);
  });

  test('in the last trick it adds nothing', () => {
    const match = start(['volley', 'green-2', 'green-3']);
    match.play('volley green-2 green-3');
    expect([match.table.round, match.seen('sat-out')]).toEqual([2, []]);
  });

  test('its second card comes before the Plank', () => {
    const match = start(['volley pirate-rosie', 'plank green-1', 'pirate-juanita green-2']);
    match.play('volley plank pirate-juanita pirate-rosie');
    match.act(BO, { type: 'plank', victim: ANN });
    expect(match.seen('planked')).toMatchObject([{ card: 'pirate-rosie' }]);
  });

  test('a trick can hold ten cards', () => {
    const match = start(['volley black-1', ...range(8).map((seat) => `green-${seat + 1} yellow-${seat + 1}`)]);
    match.play(
      `volley ${range(8)
        .map((seat) => `green-${seat + 1}`)
        .join(' ')} black-1`,
    );
    expect([match.table.tricks[0].cards.length, match.table.won[ANN]]).toEqual([10, 1]);
  });

  test('Graybeard fires it too', () => {
    const match = start(['green-2 green-3', 'green-4 green-5'], { pile: 'volley black-1' });
    match.play('green-2 green-4');
    expect([match.table.won[GRAYBEARD], match.asked()]).toEqual([1, [ANN]]);
    match.play('green-3 green-5');
    expect(match.table.round).toBe(2);
  });
});

describe('Mary', () => {
  const hands = ['pirate-mary green-1 green-2', 'green-3 yellow-4 purple-5', 'green-6 green-7 green-8'];

  test('the card that she draws must be played next, whatever is led, and only its holder sees it', () => {
    const match = start(['pirate-mary yellow-1 yellow-2', 'purple-1 green-3 yellow-4', hands[2]]);
    match.play('pirate-mary purple-1 green-6');
    expect(match.actions(ANN)).toEqual([ANN, BO, CY].map((victim) => ({ type: 'mark', victim })));
    match.act(ANN, { type: 'mark', victim: BO });
    const cardSeenBy = (viewer: number | null) =>
      match.seen('marked', viewer).map((event) => 'card' in event && event.card);
    expect([ANN, BO, CY, null].map(cardSeenBy)).toEqual([[null], ['green-3'], [null], [null]]);

    match.play('yellow-1');
    expect(match.playable(BO)).toEqual(['green-3']);
    match.play('green-3');
    expect([match.own(BO).forced, voidsOf(match.table, BO)]).toEqual([undefined, []]);
  });

  test('she has no ability unless the Pirates have theirs', () => {
    const match = start(hands, { options: EXPANSION });
    match.play('pirate-mary green-3 green-6');
    expect(match.table.phase).toEqual({ name: 'playing', seat: ANN });
  });

  test('her ability lapses on someone who sits out', () => {
    const match = start(['pirate-mary green-1', 'volley green-2', 'green-3 green-4']);
    match.play('pirate-mary volley green-3 green-2');
    match.act(ANN, { type: 'mark', victim: BO });
    expect([match.seen('spared').length, match.own(BO).forced, match.asked()]).toEqual([1, undefined, [ANN]]);
  });
});

describe('Con', () => {
  test('borrows abilities in the order of play, and Bendt cannot discard Mary’s card', () => {
    const hands = ['con green-1', 'pirate-rosie green-2', 'pirate-mary green-3', 'pirate-bendt green-4'];
    const match = start(hands, { undealt: 'black-1 black-2' });
    match.play('con pirate-rosie pirate-mary pirate-bendt');
    match.act(ANN, { type: 'choose-leader', leader: DI });
    expect(match.actions(ANN)).toContainEqual({ type: 'mark', victim: null });
    match.act(ANN, { type: 'mark', victim: ANN });
    expect(match.actions(ANN)).toEqual(['black-1', 'black-2'].map((card) => ({ type: 'discard', card })));
    match.act(ANN, { type: 'discard', card: 'black-1' });
    match.act(ANN, { type: 'discard', card: 'black-2' });
    expect(match.table.phase).toEqual({ name: 'playing', seat: DI });
  });

  test('borrows nothing from a Pirate who walked the Plank', () => {
    const match = start(['con green-1', 'pirate-rosie green-2', 'plank green-3']);
    match.play('con pirate-rosie plank');
    expect(match.table.phase).toEqual({ name: 'playing', seat: ANN });
  });

  test('after the last trick borrows only from Harry', () => {
    const match = start(['con', 'pirate-mary', 'pirate-harry']);
    match.play('con pirate-mary pirate-harry');
    match.act(ANN, { type: 'change-bid', bid: 1 });
    expect(match.table.round).toBe(2);
  });
});
