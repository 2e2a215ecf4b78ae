import { range, sum } from '../../../engine/lists';
import { rankOf, roleOf, SUITS, suitOf, TRUMP, type Card, type PlayedCard, type Suit } from '../cards';
import { EDITIONS, type Edition } from '../editions';
import { lootGoesBeside } from '../table';
import { bonusPoints, outcomeOf } from '../trick';
import { deckOf, handsIn, type Variant } from '../variant';

/** Rungs of the hierarchy. A number stands on its rung plus its rank. */
export const RUNG = {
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
export interface Piece {
  readonly card: PlayedCard;
  /** One bit for each suit. */
  readonly suit: number;
  readonly rank: number;
  readonly rung: number;
  /** What it pays whoever wins it: a 14's bonus. */
  readonly bounty: number;
  /** The chance that it takes a trick at some time in the round. */
  readonly power: number;
  /** How much it adds to the uncertainty of a hand. Negative for a card that lets its holder steer. */
  readonly doubt: number;
  /** The chance that, while winning, it outlasts one rival who wants the trick; by the cards that rival holds. */
  readonly outlastsHungry: readonly number[];
  /** The same, for a rival who wants no more tricks. */
  readonly outlastsSated: readonly number[];
  /** For the Tigress, who is held as a Pirate: her other face. */
  readonly asEscape: Piece | null;
}

/** The pieces for one variant and size of deal. */
export interface Kit {
  readonly edition: Edition;
  readonly pieceOf: (card: Card | PlayedCard) => Piece;
}

/** How often a plain card meets a trick of its own suit, when its holder does not lead. */
const SUIT_COMES_UP = 0.3;
/** How much of a threat a trump is to a plain card, since its holder must first be out of the suit. */
const TRUMP_THREAT = 0.5;
/** A rival with n cards is as dangerous as n to this power random cards: over a round, and within one trick. */
const CHOICE_IN_ROUND = 0.3;
const CHOICE_IN_TRICK = 0.6;
const ESCAPE_DOUBT = -0.1;
const TIGRESS_DOUBT = -0.3;
/** How often the Tigress is wanted as a Pirate. */
const TIGRESS_FIGHTS = 0.7;

/** The most cards that a hand can hold: ten, and two drawn with Bendt. */
const LARGEST_HAND = 12;
const FITTING_PASSES = 12;

const kits = new Map<string, Kit>();

/** Making a kit takes longer than a move, so each is made once. */
export function kitFor(variant: Variant, cards: number): Kit {
  const { edition, tigress, loot, kraken, whale, abilities } = variant;
  const key = [edition, tigress, loot, kraken, whale, abilities, handsIn(variant), cards].join();
  const kit = kits.get(key) ?? makeKit(variant, cards);
  kits.set(key, kit);
  return kit;
}

function makeKit(variant: Variant, cards: number): Kit {
  const deck = deckOf(variant)
    .filter((card) => card !== 'loot' || !lootGoesBeside(variant))
    .map(faceUp);
  const threats = new Map([...deck, 'tigress-escape' as const].map((card) => [card, threatTo(card, deck, variant)]));
  const rawPower = (card: PlayedCard): number => powerOf(card, threats.get(card) ?? 1, variant, cards);
  const lift = liftToFit(deck.map(rawPower), 1 / handsIn(variant));
  const make = (card: PlayedCard, asEscape: Piece | null): Piece =>
    pieceFrom(card, variant, threats.get(card) ?? 1, lifted(rawPower(card), lift), asEscape);

  const meekTigress = make('tigress-escape', null);
  const pieces = new Map(deck.map((card) => [card, make(card, card === 'tigress-pirate' ? meekTigress : null)]));
  const pieceOf = (card: Card | PlayedCard): Piece => pieces.get(faceUp(card)) ?? meekTigress;
  return { edition: EDITIONS[variant.edition], pieceOf };
}

function faceUp(card: Card | PlayedCard): PlayedCard {
  return card === 'tigress' ? 'tigress-pirate' : card;
}

function pieceFrom(card: PlayedCard, variant: Variant, threat: number, power: number, asEscape: Piece | null): Piece {
  const suit = suitOf(card);
  const rung = rungOf(card, EDITIONS[variant.edition]);
  const sizes = range(LARGEST_HAND + 1);
  const doubt = rung <= RUNG.escape ? ESCAPE_DOUBT : power * (1 - power);
  return {
    card,
    suit: suit === null ? NO_SUIT : bitOf(suit),
    rank: rankOf(card),
    rung,
    bounty: bonusPoints(outcomeOf([card], variant.edition).bonuses, variant.edition),
    power: asEscape ? power * TIGRESS_FIGHTS : power,
    doubt: asEscape ? TIGRESS_DOUBT : doubt,
    outlastsHungry: sizes.map((size) => (1 - threat) ** (size ** CHOICE_IN_TRICK)),
    outlastsSated: sizes.map((size) => 1 - threat ** (size ** CHOICE_IN_TRICK)),
    asEscape,
  };
}

function rungOf(card: PlayedCard, { mermaidBeatsNumbers }: Edition): number {
  switch (roleOf(card)) {
    case 'number':
      return (suitOf(card) === TRUMP ? RUNG.trump : RUNG.plain) + rankOf(card);
    case 'escape':
      return RUNG.escape;
    case 'mermaid':
      return mermaidBeatsNumbers ? RUNG.strongMermaid : RUNG.weakMermaid;
    case 'pirate':
      return RUNG.pirate;
    case 'skull-king':
      return RUNG.king;
    case 'kraken':
    case 'whale':
      return RUNG.monster;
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
  if (rungOf(card, EDITIONS[variant.edition]) <= RUNG.escape) return 0;
  const hands = handsIn(variant);
  const outlastsAll = (1 - threat) ** ((hands - 1) * cards ** CHOICE_IN_ROUND);
  return isPlain(card) ? outlastsAll * (1 / hands + (1 - 1 / hands) * SUIT_COMES_UP) : outlastsAll;
}

function isPlain(card: PlayedCard): boolean {
  return suitOf(card) !== null && suitOf(card) !== TRUMP;
}

/** Multiplies the odds of a chance. */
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
