export const SUITS = ['green', 'yellow', 'purple', 'black'] as const;
export type Suit = (typeof SUITS)[number];
export const TRUMP: Suit = 'black';

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] as const;
export const TOP_RANK = 14;

export type NumberCard = `${Suit}-${(typeof RANKS)[number]}`;
export const NUMBER_CARDS: readonly NumberCard[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): NumberCard => `${suit}-${rank}`),
);

/** The five Pirates are told apart only when their abilities are in play. */
export const NAMED_PIRATES = [
  'pirate-rosie',
  'pirate-bendt',
  'pirate-rascal',
  'pirate-juanita',
  'pirate-harry',
] as const;
export type NamedPirate = (typeof NAMED_PIRATES)[number];

const SPECIAL_CARDS = [
  'escape',
  'loot',
  'kraken',
  'whale',
  'mermaid',
  'tigress',
  'pirate',
  ...NAMED_PIRATES,
  'skull-king',
] as const;

/** A card in a hand or in the deck. */
export type Card = NumberCard | (typeof SPECIAL_CARDS)[number];

/** A card in a trick, where the Tigress has been declared. */
export type PlayedCard = Exclude<Card, 'tigress'> | 'tigress-pirate' | 'tigress-escape';

/** What a card counts as when a trick is judged. */
export type Role = 'number' | 'escape' | 'mermaid' | 'pirate' | 'skull-king' | 'kraken' | 'whale';

/** Every card, in the order in which a hand is held: suit by suit, trump last, then the specials, weakest first. */
export const CARDS: readonly Card[] = [...NUMBER_CARDS, ...SPECIAL_CARDS];

export const PLAYED_CARDS: readonly PlayedCard[] = CARDS.flatMap(waysToPlay);

const HAND_ORDER = new Map(CARDS.map((card, index) => [card, index]));
const NUMBERS = new Map<string, { suit: Suit; rank: number }>(
  SUITS.flatMap((suit) => RANKS.map((rank) => [`${suit}-${rank}`, { suit, rank }] as const)),
);

/** `null` for a special card. */
export function suitOf(card: NumberCard): Suit;
export function suitOf(card: Card | PlayedCard): Suit | null;
export function suitOf(card: Card | PlayedCard): Suit | null {
  return NUMBERS.get(card)?.suit ?? null;
}

/** 0 for a special card. */
export function rankOf(card: Card | PlayedCard): number {
  return NUMBERS.get(card)?.rank ?? 0;
}

export function roleOf(card: PlayedCard): Role {
  if (isNumber(card)) return 'number';
  switch (card) {
    case 'escape':
    case 'loot':
    case 'tigress-escape':
      return 'escape';
    case 'mermaid':
    case 'skull-king':
    case 'kraken':
    case 'whale':
      return card;
    default:
      return 'pirate';
  }
}

export function isNumber(card: Card | PlayedCard): card is NumberCard {
  return NUMBERS.has(card);
}

export function isNamedPirate(card: Card | PlayedCard): card is NamedPirate {
  return card.startsWith('pirate-');
}

export function waysToPlay(card: Card): PlayedCard[] {
  return card === 'tigress' ? ['tigress-pirate', 'tigress-escape'] : [card];
}

/** The card that left the hand. */
export function heldAs(card: Card | PlayedCard): Card {
  return card === 'tigress-pirate' || card === 'tigress-escape' ? 'tigress' : card;
}

export function sortHand(cards: readonly Card[]): Card[] {
  return cards.toSorted((one, other) => (HAND_ORDER.get(one) ?? 0) - (HAND_ORDER.get(other) ?? 0));
}
