import { range, sum } from '../../../engine/lists';
import { FIRST_FEATURE_ROW, UNITS } from '../../../engine/network';
import { fastRandom } from '../../../engine/random';
import { simulate } from '../../../engine/simulation';
import { hurriedHard } from '../../../engine/testing/hurried';
import { skullKing } from '../game';
import { playMatch } from '../testing/matches';
import { ANN, CY, EVERY_OPTION, EVERYTHING, position } from '../testing/position';
import type { Action } from '../types';
import { boldnessOf, doubtsAbout } from './clues';
import { hard } from './hard';
import { PLAYER } from './networks';
import { normal, outlookOf, thrifty } from './normal';
import { optionsOf, situationOf } from './tactics';

type Position = ReturnType<typeof position>;

describe.each([
  ['Normal', (match: Position, seat: number): Action => normal(match.question(seat))],
  ['Hard', (match: Position, seat: number): Action => hard(match.question(seat), fastRandom(1)).action],
])('%s', (_, choose) => {
  const fillers = ['yellow-5 yellow-6', 'purple-5 purple-6'];

  test('bids on sure winners, and nothing on Escapes', () => {
    const strong = position({ hands: ['pirate skull-king', ...fillers] });
    const weak = position({ hands: ['escape escape', ...fillers] });
    expect([choose(strong, ANN), choose(weak, ANN)]).toMatchObject([{ bid: 2 }, { bid: 0 }]);
  });

  test('ducks with its highest losing card when it wants no tricks', () => {
    const hands = ['green-13 yellow-1', 'green-3 yellow-2', 'green-1 green-12'];
    const match = position({ hands, bids: [1, 1, 0] });
    match.play('green-13 green-3');
    expect(choose(match, CY)).toEqual({ type: 'play', card: 'green-12' });
  });

  test('takes the Skull King with a Mermaid when it needs a trick', () => {
    const match = position({ hands: ['skull-king green-2', 'green-3 green-4', 'mermaid escape'], bids: [1, 1, 1] });
    match.play('skull-king green-3');
    expect(choose(match, CY)).toEqual({ type: 'play', card: 'mermaid' });
  });

  test.each([
    [0, 'tigress-escape'],
    [1, 'tigress-pirate'],
  ])('on a bid of %i plays %s', (bid, card) => {
    const match = position({ hands: ['green-2', 'green-3', 'tigress'], bids: [0, 1, bid] });
    match.play('green-2 green-3');
    expect(choose(match, CY)).toEqual({ type: 'play', card });
  });

  test.each([
    ['green-2 green-9', 'green-0-14', 0, 'green-as-0'],
    ['green-2 green-9', 'green-0-14', 1, 'green-as-14'],
    ['stingray green-9', 'green-0-14', 1, 'green-as-0'],
  ])('after %s, with %s and a bid of %i, plays %s', (before, held, bid, card) => {
    const match = position({ options: EVERYTHING, hands: [...before.split(' '), held], bids: [0, 1, bid] });
    match.play(before);
    expect(choose(match, CY)).toEqual({ type: 'play', card });
  });

  test('puts overboard the Pirate of someone who needs the trick', () => {
    const match = position({
      options: { ...EVERYTHING, abilities: false },
      hands: ['plank', 'pirate', 'pirate'],
      bids: [0, 0, 1],
    });
    match.play('plank pirate pirate');
    expect(choose(match, ANN)).toEqual({ type: 'plank', victim: CY });
  });

  test('lays Loot beside the card that makes its bid', () => {
    const hands = ['green-2', 'green-3', 'pirate'];
    const match = position({ options: { loot: true }, hands, loot: [0, 0, 1], bids: [0, 1, 1] });
    match.play('green-2 green-3');
    expect(choose(match, CY)).toEqual({ type: 'play', card: 'pirate', loot: 1 });
  });

  test('fires a Cannonball on a sure thing', () => {
    const match = position({ options: EVERY_OPTION, hands: ['escape escape', ...fillers] });
    expect(choose(match, ANN)).toEqual({ type: 'bid', bid: 0, cannonball: true });
  });

  test.each([
    ['pirate-rascal', 1, { type: 'wager', points: 20 }],
    ['pirate-rascal', 0, { type: 'wager', points: 0 }],
    ['pirate-harry', 2, { type: 'change-bid', bid: 1 }],
    ['pirate-bendt', 1, { type: 'discard', card: expect.not.stringMatching('escape') }],
  ])('with an Escape left after winning with %s on a bid of %i, chooses %j', (pirate, bid, action) => {
    const options = { edition: 'publisher', abilities: true } as const;
    const match = position({ options, hands: [`${pirate} escape`, ...fillers], bids: [bid, 1, 0] });
    match.play(`${pirate} yellow-5 purple-5`);
    expect(choose(match, ANN)).toEqual(action);
  });
});

test("Hard's advice comes with its figures, and the same seed gives the same advice", () => {
  const question = position({ hands: ['black-9 green-13 pirate', 'green-1 green-2 green-3'] }).question(ANN);
  const advice = hard(question, fastRandom(5));

  expect(advice.reason.kind).toBe('bid');
  expect(advice.reason.figures.made).toBeGreaterThan(0.4);
  expect(advice.reason.figures.made).toBeLessThan(1);
  expect(advice.reason.figures.deals).toBeGreaterThan(100);
  expect(hard(question, fastRandom(5))).toEqual(advice);
});

test('Hard has an answer to every kind of prompt, with and without Graybeard', () => {
  for (const [seats, phases] of [
    [2, 7],
    [9, 8],
  ]) {
    const turns = range(4).flatMap((seed) => playMatch(EVERYTHING, seats, seed, normal).turns);
    const open = turns.filter(({ question }) => question.actions.length > 1);
    const byPhase = new Map(open.map(({ state, question }) => [state.table.phase.name, question]));
    expect(byPhase.size).toBe(phases);
    for (const question of byPhase.values()) {
      const { action, reason } = hard(question, fastRandom(1));
      expect(question.actions).toContain(action);
      expect(Object.values(reason.figures).map(Number.isFinite)).toEqual([true, true, true]);
    }
  }
});

test('for someone whose clock ran out, no Cannonball is fired, no wager made and no Loot laid', () => {
  const stakes = (choose: typeof normal) => {
    const rounds = [{ loot: true }, EVERY_OPTION].flatMap((options) =>
      range(4).flatMap((seed) => playMatch(options, 4, seed, choose).table.history),
    );
    const lines = rounds.flatMap((round) => round.lines);
    return [
      lines.some(({ cannonball }) => cannonball),
      sum(lines.map(({ wager = 0 }) => wager)) > 0,
      lines.some(({ bonuses }) => bonuses.includes('loot')),
    ];
  };
  expect(stakes(normal)).toEqual([true, true, true]);
  expect(stakes(thrifty)).toEqual([false, false, false]);
});

test('Normal outscores Easy, and Easy outscores random play', () => {
  const plan = { game: skullKing, options: skullKing.options.parse({}), games: 24, seed: 'levels' };
  const { seats } = simulate({ ...plan, seats: ['normal', 'easy', 'random'] }, { now: () => 0, onMatch: () => {} });
  const [normalScore, easyScore, randomScore] = seats.map(({ meanScore }) => meanScore ?? NaN);
  expect(normalScore).toBeGreaterThan(easyScore + 50);
  expect(easyScore).toBeGreaterThan(randomScore + 50);
});

test('Hard beats Normal, even in a hurry', () => {
  const [hardSeat, normalSeat] = hurriedHard(skullKing, { games: 12, effort: 0.1 }).seats;
  expect(hardSeat.winShare).toBeGreaterThan(0.6);
  expect(hardSeat.bidsHit).toBeGreaterThan(normalSeat.bidsHit! + 0.05);
});

test('the network was trained on the features that it is given', () => {
  const { round, me } = outlookOf(position({ hands: ['green-2', 'green-3'], bids: [0, 1] }).question(ANN));
  const features = [...situationOf(round, me), ...optionsOf(round, me, me.hand)[0]];
  expect(PLAYER).toHaveLength((FIRST_FEATURE_ROW + features.length) * UNITS);
});

test('a rival who wanted no trick and still went ahead is doubted to hold a card that would have ducked', () => {
  const match = position({ hands: ['green-8 yellow-1', 'green-10 green-12', 'green-1 yellow-2'], bids: [1, 0, 0] });
  match.play('green-8 green-10');
  const { table, round } = outlookOf(match.question(CY));
  const doubtOf = doubtsAbout(table, 1, round);
  const cards = ['green-7', 'escape', 'green-9', 'yellow-3'] as const;
  expect(cards.map((card) => doubtOf(round.rate(card)) > 0)).toEqual([true, true, false, false]);
});

test('a rival who keeps overbidding is taken to be bold, and one who keeps underbidding to be timid', () => {
  const lines = [4, 0, 2].map((bid) => ({ bid, tricks: 2, bonuses: [] }));
  const { table } = outlookOf(position({ hands: ['green-2', 'green-3', 'green-4'] }).question(ANN));
  const later = { ...table, history: [{ cards: 6, lines }] };
  expect(range(3).map((seat) => Math.sign(boldnessOf(later, seat)))).toEqual([1, -1, 0]);
});
