import { canonicalJson } from '../../engine/json';
import { range } from '../../engine/lists';
import { fastRandom, pick } from '../../engine/random';
import { suitOf } from './cards';
import { skullKing } from './game';
import { GRAYBEARD, handSize, lastTrick, openTrick, readTrick, voidsOf, whyNot } from './table';
import { playMatch } from './testing/matches';
import { ANN, BO, CY, EVERY_OPTION, position } from './testing/position';
import { deckOf, variantOf } from './variant';

const publisher = { edition: 'publisher' } as const;

describe('options', () => {
  test('the edition can be switched with every other option left as it is', () => {
    const options = skullKing.options.parse({ ...skullKing.options.parse(EVERY_OPTION), edition: 'standard' });
    expect(variantOf(options, 2)).toEqual(variantOf({ loot: true }, 2));
    expect(skullKing.rules(1, options).seats).toEqual({ min: 2, max: 6 });
  });

  test.each([{ edition: 'deluxe' }, { krakken: true }, { loot: 'yes' }])('%j is refused', (options) => {
    expect(skullKing.options.safeParse(options).success).toBe(false);
  });

  test.each([
    [{}, 4, 70],
    [{ tigress: false }, 4, 69],
    [{ ...publisher, tigress: false }, 4, 70],
    [EVERY_OPTION, 4, 74],
    [EVERY_OPTION, 2, 72],
  ])('%j for %i seats makes a deck of %i', (options, seats, size) => {
    expect(deckOf(variantOf(options, seats))).toHaveLength(size);
  });
});

describe('bidding', () => {
  test('all bid at once, in any order, and the last bid reveals every bid and Cannonball', () => {
    const match = position({ options: EVERY_OPTION, hands: ['green-1', 'green-2', 'green-3'] });
    expect(match.asked()).toEqual([ANN, BO, CY]);

    match.act(CY, { type: 'bid', bid: 1, cannonball: true });
    match.act(ANN, { type: 'bid', bid: 0 });
    expect(match.table).toMatchObject({ bids: null, cannonballs: [], phase: { hasBid: [true, false, true] } });
    expect([match.own(ANN).sealed, match.own(BO).sealed]).toEqual([{ bid: 0 }, null]);
    expect(() => match.act(ANN, { type: 'bid', bid: 1 })).toThrow('not-your-turn');

    match.act(BO, { type: 'bid', bid: 1 });
    expect(match.seen('bids-revealed')).toMatchObject([{ bids: [0, 1, 1], cannonballs: [CY], cards: 1 }]);
    expect(match.asked()).toEqual([ANN]);
  });

  test('a bid runs from zero to the number of tricks', () => {
    const match = position({ hands: ['green-1 green-2', 'green-3 green-4'] });
    expect(match.actions(ANN)).toEqual([0, 1, 2].map((bid) => ({ type: 'bid', bid })));
  });
});

describe('a round', () => {
  test('suit is followed, the winner leads, and the table knows who is ahead and who is out of a suit', () => {
    const match = position({ hands: ['green-5 purple-1', 'green-9 pirate', 'black-1 tigress'], bids: [0, 1, 1] });
    match.play('green-5');
    expect(match.playable(BO)).toEqual(['green-9']);
    expect(whyNot(match.table, match.own(BO), 'pirate')).toEqual({ code: 'special-must-wait', suit: 'green' });
    expect(() => match.play('pirate')).toThrow('illegal-action');

    match.play('green-9');
    expect(readTrick(match.table, openTrick(match.table)!)).toMatchObject({ ledSuit: 'green', winner: BO });

    match.play('black-1');
    expect(match.seen('trick-ended')).toMatchObject([{ winner: CY, card: 'black-1', reason: 'highest-trump' }]);
    expect(voidsOf(match.table, CY)).toEqual(['green']);
    expect(match.actions(CY)).toMatchObject([{ card: 'tigress-pirate' }, { card: 'tigress-escape' }]);
  });

  test('its last card scores it and passes the deal, and its last trick can still be looked at', () => {
    const match = position({ hands: ['pirate', 'skull-king', 'green-1'], bids: [1, 1, 0] });
    match.play('pirate skull-king green-1');

    expect(match.table).toMatchObject({ round: 2, cards: 2, dealer: ANN, bids: null, totals: [-10, 50, 10] });
    expect(match.table.history[0].lines[BO]).toEqual({ bid: 1, tricks: 1, bonuses: ['king-takes-pirate'] });
    expect(lastTrick(match.table)).toMatchObject({ winner: BO, reason: 'skull-king' });
  });

  test('after a Kraken nobody has the trick, and whoever would have won it leads', () => {
    const hands = ['green-2 green-3', 'kraken green-4', 'green-14 green-5'];
    const match = position({ options: EVERY_OPTION, hands, bids: [0, 0, 0] });
    match.play('green-2 kraken green-14');

    expect(match.seen('trick-ended')).toMatchObject([{ winner: null, reason: 'kraken', bonuses: [] }]);
    expect(match.table.won).toEqual([0, 0, 0]);
    expect(match.asked()).toEqual([CY]);
  });

  test('a tie in the publisher edition deals another round, and a clear lead ends the match', () => {
    const setup = {
      options: { ...publisher, schedule: 'one-of-one' },
      hands: ['green-1', 'green-2', 'pirate'],
    } as const;
    const tied = position({ ...setup, hands: [...setup.hands], bids: [0, 0, 0] });
    const clear = position({ ...setup, hands: [...setup.hands], bids: [0, 0, 1] });
    for (const match of [tied, clear]) match.play('green-1 green-2 pirate');

    expect(tied.seen('tied')).toMatchObject([{ seats: [ANN, BO] }]);
    expect(tied.table).toMatchObject({ round: 2, cards: 1, phase: { name: 'bidding' } });
    expect(clear.result).toEqual({
      winners: [CY],
      places: [2, 2, 1],
      scores: [10, 10, 20],
      bidsMade: [[true], [true], [true]],
    });
  });
});

describe('Loot', () => {
  test.each([
    ['loot green-1 green-2', [0, 0, 1], [30, 10, 40]],
    ['loot green-1 green-2', [1, 0, 1], [-10, 10, 20]],
    ['loot loot escape', [1, 0, 0], [40, 30, 10]],
    ['loot escape escape', [1, 0, 0], [20, 10, 10]],
    ['loot kraken green-2', [0, 0, 0], [10, 10, 10]],
    ['loot whale green-2', [0, 0, 1], [30, 10, 40]],
  ])('in the publisher trick "%s", bids of %j score %j', (trick, bids, totals) => {
    const match = position({ options: { ...EVERY_OPTION, scoring: 'classic' }, hands: trick.split(' '), bids });
    match.play(trick);
    expect(match.table.totals).toEqual(totals);
  });

  test.each([
    [1, 60],
    [0, -10],
  ])("in the standard edition it goes with a card and pays the trick's winner: a bid of %i scores %i", (bid, total) => {
    const match = position({ options: { loot: true }, hands: ['green-1', 'green-2'], loot: [2, 0], bids: [0, bid] });
    expect(match.actions(ANN)).toHaveLength(3);
    match.act(ANN, { type: 'play', card: 'green-1', loot: 2 });
    match.play('green-2');
    expect(match.table.totals).toEqual([10, total]);
  });

  test('in the standard edition it is replaced as it is dealt, and lapses if it is not played', () => {
    const { turns, table } = playMatch({ loot: true }, 6, 1, ({ actions }) => actions[0]);
    const dealt = turns.filter(({ state }) => state.table.bids === null);

    expect(dealt.some(({ question }) => question.view.own?.loot)).toBe(true);
    for (const { question, state } of dealt) {
      expect(question.view.own?.hand.filter((card) => card !== 'loot')).toHaveLength(state.table.cards);
    }
    expect(table.history.flatMap(({ lines }) => lines.flatMap(({ bonuses }) => bonuses))).not.toContain('loot');
  });
});

describe('Graybeard', () => {
  const order = (match: ReturnType<typeof position>) => lastTrick(match.table)?.plays.map(({ seat }) => seat);

  test('plays second and ignores suit; when he has won he leads, and the opener follows him', () => {
    const hands = ['green-1 green-2 yellow-3', 'green-5 green-6 yellow-9'];
    const match = position({ options: publisher, hands, pile: 'black-1 green-3 yellow-1', bids: [0, 2] });

    match.play('green-1 green-5');
    expect(order(match)).toEqual([ANN, GRAYBEARD, BO]);
    match.play('green-2 green-6');
    expect(order(match)).toEqual([GRAYBEARD, ANN, BO]);
    match.play('yellow-9 yellow-3');
    expect(order(match)).toEqual([BO, GRAYBEARD, ANN]);
    expect(match.table.totals).toEqual([30, 40]);
  });

  test('plays the Tigress as an Escape, and uses no ability', () => {
    const hands = ['green-1 green-2', 'green-5 green-6'];
    const match = position({ options: EVERY_OPTION, hands, pile: 'pirate-rosie tigress', bids: [0, 1] });
    match.play('green-1 green-5');
    expect(openTrick(match.table)).toEqual({ leader: GRAYBEARD, cards: ['tigress-escape'] });
  });

  test('keeps his place in the last trick once the deal has passed', () => {
    const hands = ['green-1 green-2', 'green-5 green-6'];
    const match = position({ options: publisher, hands, pile: 'black-1 black-2', bids: [0, 0] });
    match.play('green-1 green-5 green-2 green-6');
    expect(order(match)).toEqual([GRAYBEARD, ANN, BO]);
  });
});

describe.each([
  [{ loot: true }, 6],
  [EVERY_OPTION, 2],
  [EVERY_OPTION, 7],
])('all through a match of %j for %i seats', (options, seats) => {
  test('hand sizes and missing suits are read rightly, and imagined deals respect them', () => {
    const { rules, turns } = playMatch(options, seats, 3);
    const random = fastRandom(1);
    const faults = turns.flatMap(({ state, question }) =>
      [state, rules.imagine(question.view, random)].flatMap(({ table, secrets }) =>
        secrets.filter(({ hand }, seat) => {
          const lacked = voidsOf(table, seat);
          return hand.length !== handSize(table, seat) || hand.some((card) => lacked.includes(suitOf(card)!));
        }),
      ),
    );
    expect(turns.some(({ state }) => voidsOf(state.table, ANN).length > 0)).toBe(true);
    expect(faults).toEqual([]);
  });
});

test('any seat may be the first dealer', () => {
  const rules = skullKing.rules(1, skullKing.options.parse({}));
  const dealers = range(40).map((seed) => rules.setup(4, fastRandom(seed)).state.table.dealer);
  expect(new Set(dealers)).toEqual(new Set([0, 1, 2, 3]));
});

// If one of these changes, stored matches no longer replay: the change needs a new rules version.
test('rules version 1 plays as it always has', () => {
  const scoresOf = (options: object, seats: number) =>
    playMatch(options, seats, 1, ({ actions }, random) => JSON.parse(pick(actions.map(canonicalJson).sort(), random)))
      .result.scores;

  expect(scoresOf({ loot: true }, 4)).toEqual([-180, -140, -260, -340]);
  expect(scoresOf(EVERY_OPTION, 2)).toEqual([195, 325]);
  expect(scoresOf(EVERY_OPTION, 8)).toEqual([160, 55, 175, 90, 145, 90, 60, 100]);
});
