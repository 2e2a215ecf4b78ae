import { bestBy, itemAt, range } from '../../engine/lists';
import { rankOf, roleOf, suitOf, TOP_RANK, TRUMP, type PlayedCard, type Role } from './cards';
import { EDITIONS, type BonusKind, type EditionName } from './editions';

/** Why a trick went as it did. After `kraken` and `whale-no-numbers` nobody has won it. */
export type TrickReason =
  | 'highest-of-suit'
  | 'highest-trump'
  | 'mermaid'
  | 'first-mermaid'
  | 'pirate'
  | 'first-pirate'
  | 'skull-king'
  | 'mermaid-takes-king'
  | 'all-escaped'
  | 'whale-highest'
  | 'whale-no-numbers'
  | 'kraken';

/** How a trick stands, whole or not. Cards are named by their place in the order of play. */
export interface Outcome {
  readonly winner: number | null;
  readonly nextLead: number;
  readonly reason: TrickReason;
  /** One entry for each capture and each 14 that pays in this edition. */
  readonly bonuses: readonly BonusKind[];
}

interface Taker {
  readonly place: number;
  readonly reason: TrickReason;
}

/** Judges a trick of at least one card. */
export function outcomeOf(cards: readonly PlayedCard[], edition: EditionName): Outcome {
  const monster = cards.findLastIndex(isMonster);
  if (monster < 0) {
    const taker = takerOf(cards, edition);
    return won(taker, [...captures(cards, taker), ...fourteens(cards)], edition);
  }
  if (cards[monster] === 'kraken') return lost(cards, monster, 'kraken', edition);
  if (!cards.some((card) => roleOf(card) === 'number')) return lost(cards, monster, 'whale-no-numbers', edition);
  return won({ place: highest(cards, rankOf), reason: 'whale-highest' }, fourteens(cards), edition);
}

export function bonusPoints(bonuses: readonly BonusKind[], edition: EditionName): number {
  return bonuses.reduce((points, kind) => points + EDITIONS[edition].bonuses[kind], 0);
}

function isMonster(card: PlayedCard): boolean {
  return card === 'kraken' || card === 'whale';
}

function won({ place, reason }: Taker, found: readonly BonusKind[], edition: EditionName): Outcome {
  const bonuses = found.filter((kind) => EDITIONS[edition].bonuses[kind] > 0);
  return { winner: place, nextLead: place, reason, bonuses };
}

/** The lead goes to whoever would have won without the monster. An earlier monster is no more than an Escape. */
function lost(cards: readonly PlayedCard[], monster: number, reason: TrickReason, edition: EditionName): Outcome {
  if (cards.length === 1) return { winner: null, nextLead: monster, reason, bonuses: [] };
  const { place } = takerOf(cards.toSpliced(monster, 1), edition);
  return { winner: null, nextLead: place < monster ? place : place + 1, reason, bonuses: [] };
}

/** Finds the winning card, trying the strongest kinds first. */
function takerOf(cards: readonly PlayedCard[], edition: EditionName): Taker {
  const roles = cards.map(roleOf);
  const first = (role: Role, reason: TrickReason): Taker => ({ place: roles.indexOf(role), reason });
  const several = (role: Role): boolean => roles.indexOf(role) !== roles.lastIndexOf(role);
  const hasMermaid = roles.includes('mermaid');
  const hasNumber = roles.includes('number');

  if (roles.includes('skull-king')) {
    return hasMermaid ? first('mermaid', 'mermaid-takes-king') : first('skull-king', 'skull-king');
  }
  if (roles.includes('pirate')) return first('pirate', several('pirate') ? 'first-pirate' : 'pirate');
  if (hasMermaid && (EDITIONS[edition].mermaidBeatsNumbers || !hasNumber)) {
    return first('mermaid', several('mermaid') ? 'first-mermaid' : 'mermaid');
  }
  if (!hasNumber) return { place: 0, reason: 'all-escaped' };

  const suits = cards.map(suitOf);
  const suit = suits.includes(TRUMP) ? TRUMP : itemAt(suits, roles.indexOf('number'));
  const place = highest(cards, (card) => (suitOf(card) === suit ? rankOf(card) : 0));
  return { place, reason: suit === TRUMP ? 'highest-trump' : 'highest-of-suit' };
}

function highest(cards: readonly PlayedCard[], rate: (card: PlayedCard) => number): number {
  return bestBy(range(cards.length), (place) => rate(itemAt(cards, place)));
}

function captures(cards: readonly PlayedCard[], { place }: Taker): BonusKind[] {
  const each = (prey: Role, kind: BonusKind): BonusKind[] =>
    cards.filter((card) => roleOf(card) === prey).map(() => kind);
  switch (roleOf(itemAt(cards, place))) {
    case 'mermaid':
      return each('skull-king', 'mermaid-takes-king');
    case 'skull-king':
      return each('pirate', 'king-takes-pirate');
    case 'pirate':
      return each('mermaid', 'pirate-takes-mermaid');
    default:
      return [];
  }
}

function fourteens(cards: readonly PlayedCard[]): BonusKind[] {
  return cards
    .filter((card) => rankOf(card) === TOP_RANK)
    .map((card) => (suitOf(card) === TRUMP ? 'black-fourteen' : 'fourteen'));
}
