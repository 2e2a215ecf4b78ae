import { itemAt, range, sum } from '../../../engine/lists';
import {
  facesOf,
  heldAs,
  isDeclared,
  partOf,
  rankOf,
  roleOf,
  SUITS,
  suitOf,
  TRICK_CHANGERS,
  TRUMP,
  type Card,
  type PlayedCard,
  type Suit,
} from '../cards';
import { EDITIONS, isOfExpansion, type Edition } from '../editions';
import { waysToPlay } from '../following';
import { lootGoesBeside } from '../table';
import { outcomeOf } from '../trick';
import { deckOf, handsIn, type Variant } from '../variant';

/** The stronger card takes the trick. A number card adds its rank. */
export const STRENGTH = {
  bystander: -2,
  monster: -1,
  escape: 0,
  weakMermaid: 10,
  plain: 20,
  trump: 40,
  strongMermaid: 60,
  pirate: 70,
  con: 74,
  conTaker: 77,
  king: 80,
  kingTaker: 90,
} as const;

export const NO_SUIT = 0;

export function bitOf(suit: Suit): number {
  return 1 << SUITS.indexOf(suit);
}

export const TRUMP_BIT: number = bitOf(TRUMP);

/** A card with all that a bot needs of it worked out once, so that playouts compare nothing but numbers. */
export interface RatedCard {
  readonly card: PlayedCard;
  /** One bit for each suit. */
  readonly suit: number;
  /** The suit that it obliges its holder to follow: its own, but none for the Monkey. */
  readonly heldSuit: number;
  readonly rank: number;
  readonly strength: number;
  /** What it pays whoever wins it: a 14's bonus. */
  readonly captureBonus: number;
  /** The same, but only ever with an exact bid: an extra 7's or 8's. */
  readonly exactBonus: number;
  readonly defersLead: boolean;
  readonly walksPlank: boolean;
  /** The chance that it takes a trick at some time in the round. */
  readonly power: number;
  /** How much it adds to the uncertainty of a hand. Negative for a card that lets its holder steer. */
  readonly uncertainty: number;
  /** The chance that it stays ahead of one rival who wants the trick, indexed by that rival's hand size. */
  readonly outlastsChasing: readonly number[];
  /** The same, for a rival who wants no more tricks. */
  readonly outlastsDucking: readonly number[];
  /** A card that is declared is held as its strongest face. This is the next. */
  readonly nextFace: RatedCard | null;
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
/** How often the Tigress is wanted as a Pirate, and a 0/14 as a 14. */
const TIGRESS_FIGHTS = 0.7;

/** The most cards that a hand can hold: ten, and two drawn with Bendt. */
const MAX_HAND_SIZE = 12;
const FITTING_PASSES = 12;

const ratingsCache = new Map<string, Ratings>();

/** Rating a deck takes longer than a move, so the result is cached. */
export function ratingsFor(variant: Variant, cards: number): Ratings {
  const { edition, tigress, loot, kraken, whale, abilities, expansion, seats } = variant;
  const leftOut = TRICK_CHANGERS.filter((card) => variant[card] === false);
  const key = [
    edition,
    tigress,
    loot,
    kraken,
    whale,
    abilities,
    expansion,
    leftOut,
    seats,
    handsIn(variant),
    cards,
  ].join();
  const ratings = ratingsCache.get(key) ?? rateDeck(variant, cards);
  ratingsCache.set(key, ratings);
  return ratings;
}

function rateDeck(variant: Variant, cards: number): Ratings {
  const deck = deckOf(variant).filter((card) => card !== 'loot' || !lootGoesBeside(variant));
  const kinds = [...new Set(deck)];
  const threats = new Map(kinds.flatMap(facesOf).map((card) => [card, threatTo(card, deck, variant)]));
  const rawPower = (card: PlayedCard): number => powerOf(card, threats.get(card) ?? 1, variant, cards);
  const lift = liftToFit(deck.map(faceUp).map(rawPower), 1 / handsIn(variant));

  const byCard = new Map<PlayedCard, RatedCard>();
  for (const kind of kinds) {
    let nextFace: RatedCard | null = null;
    for (const card of facesOf(kind).toReversed()) {
      nextFace = ratedCard(card, variant, threats.get(card) ?? 1, lifted(rawPower(card), lift), nextFace);
      byCard.set(card, nextFace);
    }
  }
  function rate(card: Card | PlayedCard): RatedCard {
    const rated = byCard.get(faceUp(card));
    if (rated === undefined) throw new RangeError(`This deck has no "${card}".`);
    return rated;
  }
  return { edition: EDITIONS[variant.edition], rate };
}

function faceUp(card: Card | PlayedCard): PlayedCard {
  return isDeclared(card) ? card : itemAt(facesOf(card), 0);
}

function ratedCard(
  card: PlayedCard,
  variant: Variant,
  threat: number,
  power: number,
  nextFace: RatedCard | null,
): RatedCard {
  const edition = EDITIONS[variant.edition];
  const { suit, pays, defersLead = false, walksPlank = false } = partOf(card);
  const bit = suit === undefined ? NO_SUIT : bitOf(suit);
  const strength = strengthOf(card, edition);
  const sizes = range(MAX_HAND_SIZE + 1);
  const uncertainty = strength <= STRENGTH.escape ? ESCAPE_UNCERTAINTY : power * (1 - power);
  const canDuck = nextFace !== null && nextFace.strength < strength;
  return {
    card,
    suit: bit,
    heldSuit: heldAs(card) === 'monkey' ? NO_SUIT : bit,
    rank: rankOf(card),
    strength,
    captureBonus: pays && !isOfExpansion(pays) ? edition.bonuses[pays] : 0,
    exactBonus: pays && isOfExpansion(pays) ? edition.bonuses[pays] : 0,
    defersLead: defersLead && edition.escapeDefersLead,
    walksPlank,
    power: canDuck ? power * TIGRESS_FIGHTS : power,
    uncertainty: canDuck ? (suit ? ESCAPE_UNCERTAINTY : TIGRESS_UNCERTAINTY) : uncertainty,
    outlastsChasing: sizes.map((size) => (1 - threat) ** (size ** CHOICE_IN_TRICK)),
    outlastsDucking: sizes.map((size) => 1 - threat ** (size ** CHOICE_IN_TRICK)),
    nextFace,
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
    case 'con':
      return STRENGTH.con;
    case 'monster':
      return STRENGTH.monster;
    case 'bystander':
      return STRENGTH.bystander;
  }
}

/** The share of the deck that would take a trick away from this card. */
function threatTo(card: PlayedCard, deck: readonly Card[], { edition }: Variant): number {
  const weights = deck.map((held) => {
    const rival = itemAt(waysToPlay(held, suitOf(card)), 0);
    if (outcomeOf([card, rival], edition).winner === 0) return 0;
    return isPlain(card) && suitOf(rival) === TRUMP ? TRUMP_THREAT : 1;
  });
  return sum(weights) / deck.length;
}

function powerOf(card: PlayedCard, threat: number, variant: Variant, cards: number): number {
  if (strengthOf(card, EDITIONS[variant.edition]) <= STRENGTH.escape) return 0;
  const hands = handsIn(variant);
  const outlastsAll = (1 - threat) ** ((hands - 1) * cards ** CHOICE_IN_ROUND);
  const needsItsSuit = isPlain(card) && heldAs(card) !== 'monkey';
  return needsItsSuit ? outlastsAll * (1 / hands + (1 - 1 / hands) * SUIT_COMES_UP) : outlastsAll;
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
