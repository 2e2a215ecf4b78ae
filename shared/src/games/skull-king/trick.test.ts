import type { PlayedCard } from './cards';
import { objectionTo } from './following';
import { cardsIn } from './testing/position';
import { outcomeOf } from './trick';

test.each([
  ['green-2 green-9 yellow-13', 'highest-of-suit', []],
  ['green-14 black-14', 'highest-trump', ['fourteen', 'black-fourteen']],
  ['black-13 mermaid', 'mermaid', []],
  ['mermaid mermaid', 'first-mermaid', []],
  ['mermaid pirate', 'pirate', ['pirate-takes-mermaid']],
  ['pirate tigress-pirate', 'first-pirate', []],
  ['pirate skull-king pirate', 'skull-king', ['king-takes-pirate', 'king-takes-pirate']],
  ['skull-king pirate mermaid', 'mermaid-takes-king', ['mermaid-takes-king']],
  ['loot escape', 'all-escaped', []],
  ['pirate whale green-1', 'whale-highest', []],
  ['pirate whale', 'whale-no-numbers', []],
  ['green-14 kraken', 'kraken', []],
])('the trick "%s" is explained as %s', (cards, reason, bonuses) => {
  expect(outcomeOf(cardsIn<PlayedCard>(cards), 'publisher')).toMatchObject({ reason, bonuses });
});

test('a card that may not be played says why', () => {
  const hand = cardsIn('green-3 black-2 pirate');
  const objections = (edition: 'standard' | 'publisher') =>
    hand.map((card) => objectionTo(card, hand, ['green-8'], edition));
  const mustFollow = { code: 'must-follow-suit', suit: 'green' };

  expect(objections('standard')).toEqual([null, mustFollow, { code: 'special-must-wait', suit: 'green' }]);
  expect(objections('publisher')).toEqual([null, mustFollow, null]);
});
