import { range, sum } from '../../../engine/lists';
import { fastRandom, pick, shuffle } from '../../../engine/random';
import { facesOf, SUITS, suitOf } from '../cards';
import { ledSuit } from '../following';
import { scoresOf } from '../scoring';
import { heldCards, voidsOf } from '../table';
import { playMatch } from '../testing/matches';
import { BO, CY, EVERY_OPTION, EVERYTHING, position } from '../testing/position';
import { bonusPoints, outcomeOf } from '../trick';
import type { State } from '../types';
import { deckOf, variantOf } from '../variant';
import { playoutRoundOf, nextToPlay } from './playout-round';
import { dealer } from './deals';
import { tricksExpected } from './instinct';
import { normal } from './normal';
import { ratingsFor } from './ratings';
import { snapshot, playOut, playFromHand } from './playout';
import { addToTrick, bonusIn, emptyTrick, exactBonusIn, winnerOf } from './fast-trick';
import { pointsOf } from './hard';

const openRound = ({ table, secrets, pile }: State) =>
  playoutRoundOf(table, [...secrets.map(({ hand }) => hand), pile]);

test.each([{}, EVERY_OPTION, EVERYTHING])('with %j, a playout judges 10,000 tricks as the referee does', (options) => {
  const variant = variantOf(options, 4);
  const { edition, rate } = ratingsFor(variant, 5);
  const random = fastRandom(7);
  const deck = deckOf(variant);
  // Specials decide the hard cases, so they are dealt far more often than at a table.
  const rich = deck.filter(
    (card, index) => suitOf(card) === null || index % 14 === 13 || index % 14 === 4 || index > 78,
  );

  const disputed = range(10_000).flatMap((index) => {
    const held = shuffle(index % 4 === 0 ? deck : rich, random).slice(0, 1 + random.below(8));
    const cards = held.map((card) => pick(facesOf(card), random));
    const trick = emptyTrick();
    for (const card of cards) addToTrick(trick, rate(card));
    const winner = winnerOf(trick);
    const led = SUITS[Math.log2(trick.led)] ?? null;
    const quick = [
      winner,
      winner ?? trick.best,
      winner === null ? 0 : bonusIn(trick, edition) + exactBonusIn(trick, edition),
      led,
    ];

    const outcome = outcomeOf(cards, variant.edition);
    const bonus = bonusPoints(outcome.bonuses, variant.edition);
    const slow = [outcome.winner, outcome.nextLead, bonus, ledSuit(cards, variant.edition)];
    return quick.join() === slow.join() ? [] : [{ cards, quick, slow }];
  });
  expect(disputed).toEqual([]);
});

test.each([
  [{}, 3],
  [{ ...EVERY_OPTION, abilities: false }, 2],
  [{ ...EVERY_OPTION, abilities: false, scoring: 'classic' }, 6],
  [{ ...EVERYTHING, abilities: false }, 2],
  [{ ...EVERYTHING, abilities: false, plank: false }, 9],
] as const)(
  'with %j and %i seats, a playout given the same cards scores each round as the rules do',
  (options, seats) => {
    const { turns, table: final } = playMatch(options, seats, 5, normal);
    for (const [index, scored] of final.history.entries()) {
      const during = turns.filter(({ state }) => state.table.round === index + 1 && state.table.bids !== null);
      const { state } = during[Math.floor(during.length / 3)];
      const { table } = state;
      const next = turns.find((turn) => turn.state.table.round === index + 2)?.state.table;
      const tricks = next
        ? [...during.at(-1)!.state.table.tricks.slice(0, scored.cards - 1), next.closingTrick!]
        : final.tricks;
      const played = sum(table.tricks.map(({ cards }) => cards.length));

      const round = openRound(state);
      const { rate } = ratingsFor(table.variant, table.cards);
      for (const card of tricks.flatMap(({ cards }) => cards).slice(played)) {
        playFromHand(round, nextToPlay(round), rate(card));
      }
      const points = range(seats).map((seat) => pointsOf(round.players[seat], round, table));
      expect(points).toEqual(scoresOf(table.variant, scored).map((score) => score.points));
    }
  },
);

test('a playout empties every hand, and a bookmark undoes it', () => {
  const { turns } = playMatch({}, 4, 2);
  const round = openRound(turns[turns.length - 30].state);
  const picture = () =>
    JSON.stringify({
      ...round,
      orders: null,
      order: round.order.map(({ seat }) => seat),
      players: round.players.map((player) => ({ ...player, hand: player.hand.map(({ card }) => card).sort() })),
    });
  const before = picture();
  const restore = snapshot(round);

  playOut(round);
  expect(round.players.map(({ size }) => size)).toEqual([0, 0, 0, 0]);
  expect(sum(round.players.map(({ won }) => won))).toBe(10);
  restore();
  expect(picture()).toBe(before);
});

test('a playout can start while the Plank’s player is choosing', () => {
  const match = position({ options: EVERYTHING, hands: ['plank', 'pirate-rosie', 'pirate-mary'], bids: [0, 1, 1] });
  match.play('plank pirate-rosie pirate-mary');
  const round = playoutRoundOf(match.table, []);
  playOut(round);
  expect(round.players.map(({ won }) => won)).toEqual([0, 0, 1]);
});

describe('sampled deals', () => {
  test("never use the bot's own cards, a played card, or a suit that a seat has shown it lacks", () => {
    const { rules, turns } = playMatch({ edition: 'publisher' }, 7, 4);
    const random = fastRandom(1);
    const faults = turns.slice(-70).flatMap(({ seat, question: { view } }) => {
      const state = rules.imagine(view, random);
      const round = openRound(state);
      const redeal = dealer(round, state, view.own!, random);
      range(20).forEach(redeal);
      const known = [...heldCards(view.own!), ...state.table.tricks.flatMap(({ cards }) => cards)];
      return round.players
        .filter((player) => player.seat !== seat)
        .flatMap((rival) =>
          rival.hand.filter(({ card }) => {
            const suit = suitOf(card);
            return suit !== null && (known.includes(card) || voidsOf(state.table, rival.seat).includes(suit));
          }),
        );
    });
    expect(faults).toEqual([]);
  });

  test('give the high bidder the strong cards', () => {
    const hands = ['green', 'yellow', 'purple'].map((suit) =>
      range(5)
        .map((rank) => `${suit}-${rank + 1}`)
        .join(' '),
    );
    const match = position({ hands, bids: [0, 4, 0] });
    const { view } = match.question(0);
    const random = fastRandom(1);
    const state = match.rules.imagine(view, random);
    const round = openRound(state);
    const redeal = dealer(round, state, view.own!, random);
    const leads = range(200).map(() => {
      redeal();
      return tricksExpected(round.players[BO]) - tricksExpected(round.players[CY]);
    });
    expect(sum(leads) / leads.length).toBeGreaterThan(1.5);
  });
});
