import { range, withoutOne } from '../../engine/lists';
import { fastRandom, pick, shuffle } from '../../engine/random';
import { facesOf, type Card, type PlayedCard } from './cards';
import { judgeTrick, legalCards, lockerBonus } from './referee';
import { colourLed, judgeNaively, legalNaively } from './testing/naive-judge';
import { cardsIn, EVERYTHING } from './testing/position';
import { bonusPoints, outcomeOf } from './trick';
import { deckOf, variantOf } from './variant';

const DECK = deckOf(variantOf(EVERYTHING, 9));

/** One of each kind of card, with a twin wherever the earlier of equals matters. */
const KINDS = cardsIn(`green-7 green-extra-7 green-14 green-0-14 yellow-extra-8 yellow-0-14 black-14 black-0-14 monkey \
escape escape loot mermaid mermaid pirate pirate-mary tigress con skull-king kraken whale stingray locker plank volley`);

function facesAfter(trick: PlayedCard[], card: Card) {
  const led = colourLed(trick);
  return facesOf(card).filter((face) => card !== 'monkey' || !led || led === 'black' || face === `monkey-${led}`);
}

function everyTrick(size: number, left: Card[], visit: (trick: PlayedCard[]) => void, trick: PlayedCard[] = []) {
  if (trick.length === size) return visit(trick);
  for (const card of new Set(left)) {
    const rest = withoutOne(left, card);
    for (const face of facesAfter(trick, card)) everyTrick(size, rest, visit, [...trick, face]);
  }
}

function isDisputed(trick: PlayedCard[]) {
  const { winner, nextLead, bonuses, locked } = outcomeOf(trick, 'publisher');
  const naive = judgeNaively(trick);
  const paysAlike = bonusPoints(bonuses, 'publisher') === naive.bonus && 20 * locked.length === naive.locker;
  return winner !== naive.winner || nextLead !== naive.nextLead || !paysAlike;
}

test.each([
  [1, 'the whole deck', DECK, 90],
  [2, 'the whole deck', DECK, 8_000],
  [3, 'every kind of card', KINDS, 17_000],
  [4, 'every kind of card', KINDS, 400_000],
])('the two judges agree on every trick of %i from %s', (size, _, cards, atLeast) => {
  const disputed: string[] = [];
  let count = 0;
  everyTrick(size, cards, (trick) => {
    count++;
    if (isDisputed(trick)) disputed.push(trick.join(' '));
  });
  expect(disputed.slice(0, 10)).toEqual([]);
  expect(count).toBeGreaterThan(atLeast);
});

test('they agree on 10,000 tricks of five to ten cards, whoever walks the Plank, and on what may be played to them', () => {
  const random = fastRandom(19);
  const disputed = range(10_000).flatMap((index) => {
    const cards = shuffle(index % 3 === 0 ? DECK : KINDS, random);
    const trick: PlayedCard[] = [];
    for (const card of cards.splice(0, 5 + random.below(6))) trick.push(pick(facesAfter(trick, card), random));
    const pirates = range(trick.length).filter((place) => trick.includes('plank') && trick[place].startsWith('pirate'));
    const overboard = pirates.length > 0 ? pick(pirates, random) : undefined;
    const [hand, sofar] = [cards.slice(0, 5), trick.slice(0, random.below(4))];

    const judged = { ...judgeTrick(trick, 'publisher', { overboard }), locker: lockerBonus(trick, 'publisher') };
    const ours = JSON.stringify([judged, legalCards(hand, sofar, 'publisher')]);
    const naive = JSON.stringify([judgeNaively(trick, overboard), legalNaively(hand, sofar)]);
    return ours === naive ? [] : [{ trick, overboard, hand, ours, naive }];
  });
  expect(disputed.slice(0, 10)).toEqual([]);
});
