import { range, sum } from '../../../engine/lists';
import { rankOf, roleOf, SUITS, suitOf, TRUMP, type Card, type PlayedCard, type Suit } from '../cards';
import { EDITIONS, type Edition } from '../editions';
import { lootGoesBeside } from '../table';
import { bonusPoints, outcomeOf } from '../trick';
import { deckOf, handsIn, type Variant } from '../variant';

/** The stronger card takes the trick. A number card adds its rank. */
export const STRENGTH = {
  monster: -1,
  escape: 0,
  weakMermaid: 10,
  plain: 20,
  trump: 40,
  strongMermaid: 60,
  pirate: 70,
  king: 80,
  kingTaker: 90,
} as const;

export const NO_SUIT = 0;

export function bitOf(suit: Suit): number {
  return 1 << SUITS.indexOf(suit);
}

/** A card with all that a bot needs of it worked out once, so that playouts compare nothing but numbers. */
export interface RatedCard {
  readonly card: PlayedCard;
  /** One bit for each suit. */
  readonly suit: number;
  readonly rank: number;
  readonly strength: number;
  /** What it pays whoever wins it: a 14's bonus. */
  readonly captureBonus: number;
  /** The chance that it takes a trick at some time in the round. */
  readonly power: number;
  /** How much it adds to the uncertainty of a hand. Negative for a card that lets its holder steer. */
  readonly uncertainty: number;
  /** The chance that it stays ahead of one rival who wants the trick, indexed by that rival's hand size. */
  readonly outlastsChasing: readonly number[];
  /** The same, for a rival who wants no more tricks. */
  readonly outlastsDucking: readonly number[];
  /** For the Tigress, who is held as a Pirate: her other face. */
  readonly asEscape: RatedCard | null;
}

/** The rated cards for one variant and size of deal. */
export interface Ratings {
  readonly edition: Edition;
  readonly rate: (card: Card | PlayedCard) => RatedCard;
}

/** How often a plain card meets a trick of its own suit, when its holder does not lead. */
const SUIT_COMES_UP = 0.3;
/** How much of a threat a trump is to a plain card, since its holder must first be out of the suit. */
const TRUMP_THREAT = 0.5;
/** A rival with n cards is as dangerous as n to this power random cards: over a round, and within one trick. */
const CHOICE_IN_ROUND = 0.3;
const CHOICE_IN_TRICK = 0.6;
const ESCAPE_UNCERTAINTY = -0.1;
const TIGRESS_UNCERTAINTY = -0.3;
/** How often the Tigress is wanted as a Pirate. */
const TIGRESS_FIGHTS = 0.7;

/** The most cards that a hand can hold: ten, and two drawn with Bendt. */
const MAX_HAND_SIZE = 12;
const FITTING_PASSES = 12;

const ratingsCache = new Map<string, Ratings>();

/** Rating a deck takes longer than a move, so the result is cached. */
export function ratingsFor(variant: Variant, cards: number): Ratings {
  const { edition, tigress, loot, kraken, whale, abilities } = variant;
  const key = [edition, tigress, loot, kraken, whale, abilities, handsIn(variant), cards].join();
  const ratings = ratingsCache.get(key) ?? rateDeck(variant, cards);
  ratingsCache.set(key, ratings);
  return ratings;
}

function rateDeck(variant: Variant, cards: number): Ratings {
  const deck = deckOf(variant)
    .filter((card) => card !== 'loot' || !lootGoesBeside(variant))
    .map(faceUp);
  const threats = new Map([...deck, 'tigress-escape' as const].map((card) => [card, threatTo(card, deck, variant)]));
  const rawPower = (card: PlayedCard): number => powerOf(card, threats.get(card) ?? 1, variant, cards);
  const lift = liftToFit(deck.map(rawPower), 1 / handsIn(variant));
  const make = (card: PlayedCard, asEscape: RatedCard | null): RatedCard =>
    ratedCard(card, variant, threats.get(card) ?? 1, lifted(rawPower(card), lift), asEscape);

  const tigressAsEscape = make('tigress-escape', null);
  const byCard = new Map(deck.map((card) => [card, make(card, card === 'tigress-pirate' ? tigressAsEscape : null)]));
  const rate = (card: Card | PlayedCard): RatedCard => byCard.get(faceUp(card)) ?? tigressAsEscape;
  return { edition: EDITIONS[variant.edition], rate };
}

function faceUp(card: Card | PlayedCard): PlayedCard {
  return card === 'tigress' ? 'tigress-pirate' : card;
}

function ratedCard(
  card: PlayedCard,
  variant: Variant,
  threat: number,
  power: number,
  asEscape: RatedCard | null,
): RatedCard {
  const suit = suitOf(card);
  const strength = strengthOf(card, EDITIONS[variant.edition]);
  const sizes = range(MAX_HAND_SIZE + 1);
  const uncertainty = strength <= STRENGTH.escape ? ESCAPE_UNCERTAINTY : power * (1 - power);
  return {
    card,
    suit: suit === null ? NO_SUIT : bitOf(suit),
    rank: rankOf(card),
    strength,
    captureBonus: bonusPoints(outcomeOf([card], variant.edition).bonuses, variant.edition),
    power: asEscape ? power * TIGRESS_FIGHTS : power,
    uncertainty: asEscape ? TIGRESS_UNCERTAINTY : uncertainty,
    outlastsChasing: sizes.map((size) => (1 - threat) ** (size ** CHOICE_IN_TRICK)),
    outlastsDucking: sizes.map((size) => 1 - threat ** (size ** CHOICE_IN_TRICK)),
    asEscape,
  };
}

function strengthOf(card: PlayedCard, { mermaidBeatsNumbers }: Edition): number {
  switch (roleOf(card)) {
    case 'number':
      return (suitOf(card) === TRUMP ? STRENGTH.trump : STRENGTH.plain) + rankOf(card);
    case 'escape':
      return STRENGTH.escape;
    case 'mermaid':
      return mermaidBeatsNumbers ? STRENGTH.strongMermaid : STRENGTH.weakMermaid;
    case 'pirate':
      return STRENGTH.pirate;
    case 'skull-king':
      return STRENGTH.king;
    case 'kraken':
    case 'whale':
      return STRENGTH.monster;
  }
}

/** The share of the deck that would take a trick away from this card. */
function threatTo(card: PlayedCard, deck: readonly PlayedCard[], { edition }: Variant): number {
  const weights = deck.map((rival) => {
    if (outcomeOf([card, rival], edition).winner === 0) return 0;
    return isPlain(card) && suitOf(rival) === TRUMP ? TRUMP_THREAT : 1;
  });
  return sum(weights) / deck.length;
}

function powerOf(card: PlayedCard, threat: number, variant: Variant, cards: number): number {
  if (strengthOf(card, EDITIONS[variant.edition]) <= STRENGTH.escape) return 0;
  const hands = handsIn(variant);
  const outlastsAll = (1 - threat) ** ((hands - 1) * cards ** CHOICE_IN_ROUND);
  return isPlain(card) ? outlastsAll * (1 / hands + (1 - 1 / hands) * SUIT_COMES_UP) : outlastsAll;
}

function isPlain(card: PlayedCard): boolean {
  return suitOf(card) !== null && suitOf(card) !== TRUMP;
}

/** Multiplies a probability's odds by `lift`. */
function lifted(power: number, lift: number): number {
  return (power * lift) / (power * lift + 1 - power);
}

/** Every trick is taken by some card, so the average card must take its share. Finds the lift that makes it so. */
function liftToFit(powers: readonly number[], share: number): number {
  let lift = 1;
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    lift *= (share * powers.length) / sum(powers.map((power) => lifted(power, lift)));
  }
  return lift;
}
