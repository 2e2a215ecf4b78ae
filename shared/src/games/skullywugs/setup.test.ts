import { range } from '../../engine/lists';
import { fastRandom } from '../../engine/random';
import { CARDS, colourOf, diceOf, isShip, strengthOf, type Card } from './cards';
import { cardsOf } from './deck';
import { skullywugs } from './game';
import { THIN_DECK } from './testing/decks';

const options = skullywugs.options.parse({});
const rules = skullywugs.rules(1, options);
const kindOf = (card: Card) => (isShip(card) ? `ship ${strengthOf(card)}` : card);

test('the box holds 49 cards: nine chests, and these', () => {
  const cards = cardsOf(options.deck);
  const kinds = new Map(CARDS.map((card) => [kindOf(card), card]));
  const count = (kind: string) => cards.filter((card) => kindOf(card) === kind).length;

  expect(options.deck.chests + cards.length).toBe(49);
  expect([...kinds].map(([kind, card]) => [kind, count(kind), colourOf(card), diceOf(card)])).toEqual([
    ['ship 3', 5, 'blue', 0],
    ['ship 4', 4, 'blue', 0],
    ['ship 5', 3, 'blue', 0],
    ['treasure-map', 2, 'blue', 0],
    ['skullywugs', 3, 'blue', 0],
    ['black-spot', 2, 'blue', 0],
    ['cannon', 6, 'red', 1],
    ['double-shot', 2, 'red', 2],
    ['fireball', 2, 'red', 1],
    ['slippery-squid', 2, 'red', 0],
    ['ghost-ship', 3, 'green', 0],
    ['fools-gold', 3, 'green', 0],
    ['return-fire', 3, 'green', 1],
  ]);
});

test('every ship has a name of its own', () => {
  expect(new Set(cardsOf(options.deck).filter(isShip)).size).toBe(12);
});

test('two to four can play', () => {
  expect(rules.seats).toEqual({ min: 2, max: 4 });
});

test.each([2, 3, 4])('each of %d players starts with a chest, four cards and no ship', (seats) => {
  expect(rules.sharedView(rules.setup(seats, fastRandom(1)).state)).toMatchObject({
    seats: range(seats).map(() => ({ chests: 1, handSize: 4, ship: null, cursed: false })),
    treasure: 9 - seats,
    drawPileSize: 40 - 4 * seats,
    topDiscard: null,
  });
});

test('anyone may go first, and the deal differs each time', () => {
  const deals = range(30).map((seed) => rules.setup(4, fastRandom(seed)).state);

  expect(new Set(deals.map(({ active }) => active))).toEqual(new Set([0, 1, 2, 3]));
  expect(new Set(deals.map(({ drawPile }) => drawPile.join())).size).toBe(30);
});

test('an owner of the box can enter its counts', () => {
  const { deck } = skullywugs.options.parse({ deck: { ships5: 5, cannons: 0 } });
  const kinds = cardsOf(deck).map(kindOf);

  expect(kinds.filter((kind) => kind === 'ship 5')).toHaveLength(5);
  expect(kinds).not.toContain('cannon');
});

test.each([
  [{ chests: 3 }, 'at least 4 Treasure Chests'],
  [{ ...THIN_DECK, cannons: 3 }, 'at least 24 cards'],
  [{ treasureMaps: 0 }, 'needs a Treasure Map and a ship'],
  [{ ships3: 0, ships4: 0, ships5: 0 }, 'needs a Treasure Map and a ship'],
  [{ chests: 8, skullywugs: 0 }, 'needs a Skullywugs card and a red card'],
  [{ cannons: 1e9 }, '<=20'],
  [{ cannons: -1 }, '>=0'],
  [{ parrots: 1 }, 'parrots'],
])('a deck with %j is refused with the reason', (deck, reason) => {
  expect(skullywugs.options.safeParse({ deck }).error?.issues).toMatchObject([
    { message: expect.stringContaining(reason) },
  ]);
});
