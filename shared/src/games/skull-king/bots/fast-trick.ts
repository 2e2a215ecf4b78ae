import { TOP_RANK } from '../cards';
import type { Edition } from '../editions';
import { NO_SUIT, STRENGTH, type RatedCard } from './ratings';

const NOBODY = -1;

/**
 * A trick that is judged card by card, in place, since a search plays millions of them. A test checks it against
 * the referee. Cards are named by their place in the order of play.
 */
export interface FastTrick {
  count: number;
  /** Whether it is settled which suit, if any, must be followed. */
  settled: boolean;
  led: number;
  /** The suit of the first number, which counts even when nobody has to follow it. */
  firstSuit: number;
  /** The card that wins by the plain hierarchy, and its strength. */
  best: number;
  bestStrength: number;
  /** The card that wins under a Whale. */
  highest: number;
  highestRank: number;
  firstMermaid: number;
  mermaids: number;
  pirates: number;
  captureBonus: number;
  /** The later monster, which is the one that acts. */
  monster: 'kraken' | 'whale' | null;
}

export function emptyTrick(): FastTrick {
  return {
    count: 0,
    settled: false,
    led: NO_SUIT,
    firstSuit: NO_SUIT,
    best: 0,
    bestStrength: STRENGTH.monster - 1,
    highest: NOBODY,
    highestRank: 0,
    firstMermaid: NOBODY,
    mermaids: 0,
    pirates: 0,
    captureBonus: 0,
    monster: null,
  };
}

export function addToTrick(trick: FastTrick, rated: RatedCard, edition: Edition): void {
  const place = trick.count++;
  const strength = strengthIn(trick, rated);
  if (strength > trick.bestStrength) {
    trick.best = rated.strength === STRENGTH.king && strength === STRENGTH.kingTaker ? trick.firstMermaid : place;
    trick.bestStrength = strength;
  }
  if (!trick.settled && (rated.strength !== STRENGTH.escape || !edition.escapeDefersLead)) {
    trick.settled = true;
    trick.led = rated.suit;
  }
  if (rated.suit === NO_SUIT) addSpecial(trick, rated, place);
  else addNumber(trick, rated, place);
}

function addNumber(trick: FastTrick, { suit, rank, captureBonus }: RatedCard, place: number): void {
  if (trick.firstSuit === NO_SUIT) trick.firstSuit = suit;
  trick.captureBonus += captureBonus;
  if (rank <= trick.highestRank) return;
  trick.highest = place;
  trick.highestRank = rank;
}

function addSpecial(trick: FastTrick, rated: RatedCard, place: number): void {
  if (rated.strength === STRENGTH.pirate) trick.pirates++;
  else if (isMermaid(rated) && trick.mermaids++ === 0) trick.firstMermaid = place;
  else if (rated.strength === STRENGTH.monster) {
    // The earlier monster becomes an Escape, and if all have escaped the leader is ahead.
    if (trick.monster !== null && trick.bestStrength <= STRENGTH.escape)
      [trick.best, trick.bestStrength] = [0, STRENGTH.escape];
    trick.monster = rated.card === 'kraken' ? 'kraken' : 'whale';
  }
}

function isMermaid({ strength }: RatedCard): boolean {
  return strength === STRENGTH.weakMermaid || strength === STRENGTH.strongMermaid;
}

/** A card's strength in this trick. When the Skull King follows a Mermaid, the strength that he gets is hers. */
function strengthIn(trick: FastTrick, rated: RatedCard): number {
  if (rated.suit !== NO_SUIT) {
    const counts = rated.strength > STRENGTH.trump || trick.firstSuit === NO_SUIT || trick.firstSuit === rated.suit;
    return counts ? rated.strength : STRENGTH.plain;
  }
  const meets =
    rated.strength === STRENGTH.king ? trick.mermaids > 0 : isMermaid(rated) && trick.bestStrength === STRENGTH.king;
  return meets ? STRENGTH.kingTaker : rated.strength;
}

/** The chance that a card played now wins the trick, with these numbers of rivals still to play. */
export function chanceToWin(
  trick: FastTrick,
  rated: RatedCard,
  chasing: number,
  ducking: number,
  handSize: number,
): number {
  if (trick.monster === 'kraken' || rated.strength === STRENGTH.monster) return 0;
  if (trick.monster === 'whale') return rated.rank > trick.highestRank ? (rated.rank / TOP_RANK) ** (2 * chasing) : 0;
  const strength = strengthIn(trick, rated);
  if (strength <= trick.bestStrength) return 0;
  if (strength === STRENGTH.kingTaker) return rated.strength === STRENGTH.king ? 0 : 1;

  let chance = 1;
  for (let rival = 0; rival < chasing; rival++) chance *= rated.outlastsChasing[handSize] ?? 0;
  for (let rival = 0; rival < ducking; rival++) chance *= rated.outlastsDucking[handSize] ?? 0;
  return chance;
}

/** `null` when a monster leaves the trick to nobody; the lead then goes to `best`. */
export function winnerOf(trick: FastTrick): number | null {
  if (trick.monster === null) return trick.best;
  return trick.monster === 'whale' && trick.highest !== NOBODY ? trick.highest : null;
}

/** What the trick pays its winner. */
export function bonusIn(trick: FastTrick, { bonuses }: Edition): number {
  if (trick.monster !== null) return trick.captureBonus;
  switch (trick.bestStrength) {
    case STRENGTH.kingTaker:
      return trick.captureBonus + bonuses['mermaid-takes-king'];
    case STRENGTH.king:
      return trick.captureBonus + trick.pirates * bonuses['king-takes-pirate'];
    case STRENGTH.pirate:
      return trick.captureBonus + trick.mermaids * bonuses['pirate-takes-mermaid'];
    default:
      return trick.captureBonus;
  }
}
