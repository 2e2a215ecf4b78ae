import { judgeTrick, legalCards, scoreRound } from './referee';
import { cardsIn } from './testing/position';

test.each([
  ['standard', 'green-7 green-12 yellow-14', 1, 1, 0],
  ['publisher', 'green-7 green-12 yellow-14', 1, 1, 10],
  ['standard', 'green-7 black-1 green-14', 1, 1, 0],
  ['publisher', 'green-7 black-1 green-14', 1, 1, 10],
  ['standard', 'mermaid green-2', 1, 1, 0],
  ['publisher', 'mermaid green-2', 0, 0, 0],
  ['standard', 'mermaid black-14', 1, 1, 0],
  ['publisher', 'mermaid black-14', 0, 0, 20],
  ['standard', 'mermaid escape', 0, 0, 0],
  ['publisher', 'mermaid escape', 0, 0, 0],
  ['standard', 'escape mermaid mermaid', 1, 1, 0],
  ['publisher', 'escape mermaid mermaid', 1, 1, 0],
  ['standard', 'mermaid pirate', 1, 1, 0],
  ['publisher', 'mermaid pirate', 1, 1, 20],
  ['standard', 'green-3 pirate pirate', 1, 1, 0],
  ['publisher', 'green-3 pirate pirate', 1, 1, 0],
  ['standard', 'pirate skull-king tigress-pirate', 1, 1, 60],
  ['publisher', 'pirate skull-king tigress-pirate', 1, 1, 60],
  ['standard', 'skull-king green-9 mermaid', 2, 2, 50],
  ['publisher', 'skull-king green-9 mermaid', 2, 2, 40],
  ['standard', 'pirate skull-king mermaid mermaid', 2, 2, 50],
  ['publisher', 'pirate skull-king mermaid mermaid', 2, 2, 40],
  ['standard', 'escape escape tigress-escape', 0, 0, 0],
  ['publisher', 'escape escape tigress-escape', 0, 0, 0],
  ['standard', 'tigress-escape escape escape', 0, 0, 0],
  ['publisher', 'tigress-escape escape escape', 0, 0, 0],
  ['standard', 'escape yellow-3 purple-12 yellow-5', 3, 3, 0],
  ['publisher', 'escape yellow-3 purple-12 yellow-5', 3, 3, 0],
  ['standard', 'mermaid purple-2 green-13', 1, 1, 0],
  ['publisher', 'mermaid purple-2 green-13', 0, 0, 0],
  ['standard', 'tigress-pirate pirate mermaid', 0, 0, 0],
  ['publisher', 'tigress-pirate pirate mermaid', 0, 0, 20],
  ['standard', 'tigress-escape skull-king', 1, 1, 0],
  ['publisher', 'tigress-escape skull-king', 1, 1, 0],
  ['publisher', 'yellow-12 black-3 whale kraken', null, 1, 0],
  ['publisher', 'yellow-12 black-3 kraken whale', 0, 0, 0],
  ['publisher', 'escape pirate whale', null, 1, 0],
  ['publisher', 'black-2 yellow-14 skull-king whale', 1, 1, 10],
  ['publisher', 'green-9 whale purple-9', 0, 0, 0],
  ['publisher', 'kraken green-4 green-8', null, 2, 0],
  ['publisher', 'loot escape', 0, 0, 0],
  ['publisher', 'kraken escape escape', null, 1, 0],
  ['publisher', 'whale escape kraken', null, 0, 0],
  ['publisher', 'kraken whale', null, 0, 0],
  ['publisher', 'kraken', null, 0, 0],
  ['publisher', 'green-14 skull-king mermaid kraken', null, 2, 0],
  ['publisher', 'skull-king mermaid whale black-14 green-14', 3, 3, 30],
  ['publisher', 'mermaid mermaid pirate-harry black-14', 2, 2, 60],
  ['publisher', 'green-14 yellow-14 purple-14 black-14 pirate pirate tigress-pirate skull-king', 7, 7, 140],
  ['standard', 'green-14 yellow-14 purple-14 black-14 pirate pirate tigress-pirate skull-king', 7, 7, 90],
])('%s: in the trick "%s" the winner is %s', (edition, cards, winner, nextLead, bonus) => {
  expect(judgeTrick(cardsIn(cards), edition)).toEqual({ winner, nextLead, bonus });
});

const HAND = 'green-3 yellow-9 black-2 pirate escape';

test.each([
  ['standard', 'green-8', 'green-3'],
  ['publisher', 'green-8', 'green-3 pirate escape'],
  ['standard', 'black-11', 'black-2'],
  ['publisher', 'black-11', 'black-2 pirate escape'],
  ['standard', 'purple-5', HAND],
  ['publisher', 'purple-5', HAND],
  ['standard', 'escape green-8', HAND],
  ['publisher', 'escape green-8', 'green-3 pirate escape'],
  ['standard', 'pirate green-8', HAND],
  ['publisher', 'pirate green-8', HAND],
  ['standard', 'escape mermaid green-8', HAND],
  ['publisher', 'escape mermaid green-8', HAND],
  ['standard', '', HAND],
  ['publisher', 'loot tigress-escape yellow-1', 'yellow-9 pirate escape'],
  ['publisher', 'tigress-pirate yellow-1', HAND],
  ['publisher', 'kraken green-8', HAND],
  ['publisher', 'whale green-8', HAND],
  ['publisher', 'green-8 kraken', 'green-3 pirate escape'],
  ['publisher', 'green-8 whale', 'green-3 pirate escape'],
])('%s: after "%s" a hand may play %s', (edition, trick, legal) => {
  expect(legalCards(cardsIn(HAND), cardsIn(trick), edition)).toEqual(cardsIn(legal));
});

describe.each(['standard', 'publisher'])('in the %s edition', (edition) => {
  test('an empty hand has no legal cards, and twins are both listed', () => {
    expect(legalCards([], ['green-1'], edition)).toEqual([]);
    expect(legalCards(['escape', 'tigress', 'escape'], ['green-1'], edition)).toEqual(['escape', 'tigress', 'escape']);
  });

  test.each([
    { cards: 5, bid: 3, tricks: 3, bonus: 0, points: 60 },
    { cards: 7, bid: 0, tricks: 0, bonus: 0, points: 70 },
    { cards: 5, bid: 3, tricks: 1, bonus: 0, points: -20 },
    { cards: 5, bid: 1, tricks: 4, bonus: 0, points: -30 },
    { cards: 7, bid: 0, tricks: 2, bonus: 0, points: -70 },
    { cards: 4, bid: 2, tricks: 2, bonus: 50, points: 90 },
    { cards: 4, bid: 2, tricks: 3, bonus: 50, points: -10 },
  ])('bid $bid, $tricks of $cards tricks and a bonus of $bonus score $points', ({ points, ...facts }) => {
    expect(scoreRound({ edition, ...facts })).toBe(points);
  });
});

describe('what cannot happen at a table is refused, with a code and the culprit', () => {
  const round = { edition: 'standard', cards: 3, bid: 1, tricks: 1, bonus: 0 };
  const anything = (value: unknown) => value as never;

  test.each([
    ['unknown-edition', '"deluxe"', () => judgeTrick(['pirate'], 'deluxe')],
    ['unknown-edition', '"constructor"', () => legalCards([], [], 'constructor')],
    ['unknown-edition', 'undefined', () => scoreRound({ ...round, edition: anything(undefined) })],
    ['unknown-card', '"green-15"', () => judgeTrick(['green-15'], 'standard')],
    ['unknown-card', '"green-07"', () => legalCards(['green-07'], [], 'publisher')],
    ['unknown-card', '"red-1"', () => legalCards([], ['red-1'], 'publisher')],
    ['unknown-card', 'null', () => judgeTrick([anything(null)], 'standard')],
    ['unknown-card', 'declare her', () => judgeTrick(['tigress'], 'standard')],
    ['unknown-card', 'until she is played', () => legalCards(['tigress-pirate'], [], 'standard')],
    ['card-not-in-edition', '"kraken"', () => judgeTrick(['kraken', 'green-1'], 'standard')],
    ['card-not-in-edition', 'beside a card', () => judgeTrick(['loot', 'green-1'], 'standard')],
    ['bad-cards', 'at least one', () => judgeTrick([], 'standard')],
    ['bad-cards', 'at most 8', () => judgeTrick(Array(9).fill('escape'), 'standard')],
    ['bad-cards', 'at most 10', () => judgeTrick(Array(11).fill('escape'), 'publisher')],
    ['unknown-card', '"green-as-14" or "green-as-0"', () => judgeTrick(['green-0-14'], 'publisher')],
    ['unknown-card', '"monkey" until', () => legalCards(['monkey-green'], [], 'publisher')],
    ['card-not-in-edition', '"green-extra-7"', () => judgeTrick(['green-extra-7'], 'standard')],
    ['bad-cards', '"pirate"', () => judgeTrick(anything('pirate'), 'publisher')],
    ['bad-number', '"cards"', () => scoreRound({ ...round, cards: 0 })],
    ['bad-number', '"bid"', () => scoreRound({ ...round, bid: 4 })],
    ['bad-number', '"bid"', () => scoreRound({ ...round, bid: anything('1') })],
    ['bad-number', '"tricks"', () => scoreRound({ ...round, tricks: 1.5 })],
    ['bad-number', '"bonus"', () => scoreRound({ ...round, bonus: NaN })],
    ['bad-number', 'edition, cards', () => scoreRound(anything(null))],
  ])('%s: %s', (code, culprit, ask) => {
    expect(ask).toThrow(expect.objectContaining({ code, message: expect.stringContaining(culprit) }));
  });
});
