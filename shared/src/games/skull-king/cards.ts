export const SUITS = ['green', 'yellow', 'purple', 'black'] as const;
export type Suit = (typeof SUITS)[number];
export const TRUMP: Suit = 'black';

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] as const;
export const TOP_RANK = 14;
export const MONKEY_RANK = 15;
const MONKEY_SUITS = ['green', 'yellow', 'purple'] as const;

type PlainNumber = `${Suit}-${(typeof RANKS)[number]}`;
type ExtraNumber = `${Suit}-extra-${7 | 8}`;
type ZeroFourteen = `${Suit}-0-14`;
type DeclaredNumber = `${Suit}-as-${0 | 14}`;
export type NumberCard = PlainNumber | ExtraNumber | ZeroFourteen | DeclaredNumber;

export const NUMBER_CARDS: readonly PlainNumber[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): PlainNumber => `${suit}-${rank}`),
);
export const EXTRA_NUMBERS: readonly ExtraNumber[] = SUITS.flatMap((suit): ExtraNumber[] => [
  `${suit}-extra-7`,
  `${suit}-extra-8`,
]);
export const ZERO_FOURTEENS: readonly ZeroFourteen[] = SUITS.map((suit): ZeroFourteen => `${suit}-0-14`);

/** The five Pirates are told apart only when their abilities are in play. Mary, the sixth, always has her name. */
export const NAMED_PIRATES = [
  'pirate-rosie',
  'pirate-bendt',
  'pirate-rascal',
  'pirate-juanita',
  'pirate-harry',
] as const;
export type NamedPirate = (typeof NAMED_PIRATES)[number];

/** The expansion's cards that change how a trick goes. Each can be left out. */
export const TRICK_CHANGERS = ['con', 'plank', 'stingray', 'locker', 'volley'] as const;
export type TrickChanger = (typeof TRICK_CHANGERS)[number];

const SPECIAL_CARDS = [
  'monkey',
  'escape',
  'loot',
  'volley',
  'plank',
  'locker',
  'kraken',
  'whale',
  'stingray',
  'mermaid',
  'tigress',
  'pirate',
  ...NAMED_PIRATES,
  'pirate-mary',
  'con',
  'skull-king',
] as const;

/** A card in a hand or in the deck. */
export type Card = PlainNumber | ExtraNumber | ZeroFourteen | (typeof SPECIAL_CARDS)[number];

/** A card in a trick, where the Tigress, the Monkey and a 0/14 have been declared. */
export type PlayedCard =
  | Exclude<Card, 'tigress' | 'monkey' | ZeroFourteen>
  | `tigress-${'pirate' | 'escape'}`
  | `monkey-${(typeof MONKEY_SUITS)[number]}`
  | DeclaredNumber;

/** What a card counts as when a trick is judged. A `bystander` cannot win. */
export type Role = 'number' | 'escape' | 'mermaid' | 'pirate' | 'con' | 'skull-king' | 'monster' | 'bystander';

/** A card's part in a trick. */
export interface Part {
  readonly role: Role;
  readonly suit?: Suit;
  readonly rank?: number;
  /** What it pays whoever takes it. */
  readonly pays?: 'fourteen' | 'black-fourteen' | 'seven' | 'eight';
  /** When it is led, the next card sets the suit, in an edition that allows for that. */
  readonly defersLead?: true;
  readonly walksPlank?: true;
}

const ESCAPE: Part = { role: 'escape', defersLead: true };
const BYSTANDER: Part = { role: 'bystander', defersLead: true };
const PIRATE: Part = { role: 'pirate', walksPlank: true };

const SPECIAL_PARTS: Readonly<Record<Exclude<PlayedCard, NumberCard>, Part>> = {
  'monkey-green': { role: 'number', suit: 'green', rank: MONKEY_RANK },
  'monkey-yellow': { role: 'number', suit: 'yellow', rank: MONKEY_RANK },
  'monkey-purple': { role: 'number', suit: 'purple', rank: MONKEY_RANK },
  escape: ESCAPE,
  loot: ESCAPE,
  'tigress-escape': ESCAPE,
  volley: BYSTANDER,
  plank: BYSTANDER,
  locker: BYSTANDER,
  kraken: { role: 'monster' },
  whale: { role: 'monster' },
  stingray: { role: 'monster', defersLead: true },
  mermaid: { role: 'mermaid' },
  'tigress-pirate': { role: 'pirate' },
  pirate: PIRATE,
  'pirate-rosie': PIRATE,
  'pirate-bendt': PIRATE,
  'pirate-rascal': PIRATE,
  'pirate-juanita': PIRATE,
  'pirate-harry': PIRATE,
  'pirate-mary': PIRATE,
  con: { role: 'con' },
  'skull-king': { role: 'skull-king' },
};

function numberParts(suit: Suit): [NumberCard, Part][] {
  const number = (rank: number, pays?: Part['pays']): Part => ({ role: 'number', suit, rank, pays });
  const fourteen = suit === TRUMP ? 'black-fourteen' : 'fourteen';
  return [
    ...RANKS.map((rank): [NumberCard, Part] => [
      `${suit}-${rank}`,
      number(rank, rank === TOP_RANK ? fourteen : undefined),
    ]),
    [`${suit}-extra-7`, number(7, 'seven')],
    [`${suit}-extra-8`, number(8, 'eight')],
    [`${suit}-as-0`, number(0)],
    [`${suit}-as-14`, number(TOP_RANK)],
    // In a hand it has its suit, and no rank yet.
    [`${suit}-0-14`, number(0)],
  ];
}

const NUMBERS = new Map<string, Part>(SUITS.flatMap(numberParts));
const PARTS = new Map<string, Part>([...NUMBERS, ...Object.entries(SPECIAL_PARTS)]);

/** The cards that are declared as they are played, each with its faces, strongest first. */
const FACES = new Map<Card, readonly PlayedCard[]>([
  ['tigress', ['tigress-pirate', 'tigress-escape']],
  ['monkey', MONKEY_SUITS.map((suit) => `monkey-${suit}` as const)],
  ...SUITS.map((suit) => [`${suit}-0-14`, [`${suit}-as-14`, `${suit}-as-0`]] as const),
]);

/** Every card, in the order in which a hand is held: suit by suit, trump last, then the specials, weakest first. */
export const CARDS: readonly Card[] = [
  ...SUITS.flatMap((suit) =>
    [...ZERO_FOURTEENS, ...NUMBER_CARDS, ...EXTRA_NUMBERS]
      .filter((card) => suitOf(card) === suit)
      .sort((one, other) => rankOf(one) - rankOf(other)),
  ),
  ...SPECIAL_CARDS,
];

export const PLAYED_CARDS: readonly PlayedCard[] = CARDS.flatMap((card) => facesOf(card));

const HAND_ORDER = new Map(CARDS.map((card, index) => [card, index]));
const HELD_AS = new Map<Card | PlayedCard, Card>(
  CARDS.flatMap((card) => [card, ...facesOf(card)].map((name) => [name, card] as const)),
);

export function partOf(card: PlayedCard): Part {
  return known(PARTS.get(card), card);
}

export function roleOf(card: PlayedCard): Role {
  return partOf(card).role;
}

/** `null` for a special card. The Monkey has a suit only once it is played. */
export function suitOf(card: NumberCard): Suit;
export function suitOf(card: Card | PlayedCard): Suit | null;
export function suitOf(card: Card | PlayedCard): Suit | null {
  return PARTS.get(card)?.suit ?? null;
}

/** 0 for a special card. */
export function rankOf(card: Card | PlayedCard): number {
  return PARTS.get(card)?.rank ?? 0;
}

/** Whether it is a card of one of the four suits. The Monkey only borrows one. */
export function isNumber(card: Card | PlayedCard): card is NumberCard {
  return NUMBERS.has(card);
}

export function isNamedPirate(card: Card | PlayedCard): card is NamedPirate {
  return card.startsWith('pirate-') && card !== 'pirate-mary';
}

/** Whether it lies in a trick just as it is, with nothing to declare. */
export function isDeclared(card: Card | PlayedCard): card is PlayedCard {
  return PARTS.has(card) && !card.endsWith('-0-14');
}

/** All that a card can be in a trick. */
export function facesOf(card: Card): readonly PlayedCard[] {
  return isDeclared(card) ? [card] : known(FACES.get(card), card);
}

/** The card that left the hand. */
export function heldAs(card: Card | PlayedCard): Card {
  return known(HELD_AS.get(card), card);
}

export function sortHand(cards: readonly Card[]): Card[] {
  return cards.toSorted((one, other) => (HAND_ORDER.get(one) ?? 0) - (HAND_ORDER.get(other) ?? 0));
}

function known<Fact>(fact: Fact | undefined, card: string): Fact {
  if (fact === undefined) throw new RangeError(`There is no card "${card}".`);
  return fact;
}
