import { TOP_RANK, type PlayedCard } from '../cards';
import type { Edition } from '../editions';
import { NO_SUIT, STRENGTH, type RatedCard } from './ratings';

const NOBODY = -1;

/**
 * A trick that is judged card by card, in place, since a search plays millions of them. A test checks it against
 * the referee. Cards are named by their place in the order of play.
 */
export interface FastTrick {
  cards: RatedCard[];
  count: number;
  /** Whether it is settled which suit, if any, must be followed. */
  settled: boolean;
  led: number;
  /** The suit of the first number, which counts even when nobody has to follow it. */
  firstSuit: number;
  /** The card that wins by the plain hierarchy, and its strength. */
  best: number;
  bestStrength: number;
  /** The cards that win under a Whale, and under a Stingray. */
  highest: number;
  highestRank: number;
  lowest: number;
  lowestRank: number;
  firstMermaid: number;
  mermaids: number;
  pirates: number;
  hasCon: boolean;
  captureBonus: number;
  exactBonus: number;
  /** The last monster, which is the one that acts. */
  monster: PlayedCard | null;
  firstMonster: number;
  /** Whether a Plank lies ready for the next Pirate. */
  plankWaits: boolean;
  hasLocker: boolean;
  /** How many monsters have gone into the Locker. */
  locked: number;
}

export function emptyTrick(): FastTrick {
  return {
    cards: [],
    count: 0,
    settled: false,
    led: NO_SUIT,
    firstSuit: NO_SUIT,
    best: 0,
    bestStrength: STRENGTH.monster,
    highest: NOBODY,
    highestRank: -1,
    lowest: NOBODY,
    lowestRank: 2 * TOP_RANK,
    firstMermaid: NOBODY,
    mermaids: 0,
    pirates: 0,
    hasCon: false,
    captureBonus: 0,
    exactBonus: 0,
    monster: null,
    firstMonster: NOBODY,
    plankWaits: false,
    hasLocker: false,
    locked: 0,
  };
}

export function copyOfTrick(trick: FastTrick): FastTrick {
  return { ...trick, cards: trick.cards.slice() };
}

export function addToTrick(trick: FastTrick, rated: RatedCard): void {
  trick.cards.push(rated);
  const place = trick.count++;
  if (!trick.settled && !rated.defersLead) {
    trick.settled = true;
    trick.led = rated.suit;
  }
  if (rated.strength === STRENGTH.bystander) putOverboard(trick, NOBODY);
  else weigh(trick, rated, place);
}

/** Judges the trick afresh, as the Plank and the Locker reach back to earlier cards. By default the earliest walks. */
export function putOverboard(trick: FastTrick, overboard: number): void {
  const { cards, count, settled, led } = trick;
  const plankWaits = overboard === NOBODY && cards.some(({ card }) => card === 'plank');
  const hasLocker = cards.some(({ card }) => card === 'locker');
  Object.assign(trick, emptyTrick(), { cards, count, settled, led, plankWaits, hasLocker });
  cards.forEach((rated, place) => place === overboard || weigh(trick, rated, place));
}

function weigh(trick: FastTrick, rated: RatedCard, place: number): void {
  if (trick.plankWaits && rated.walksPlank) {
    trick.plankWaits = false;
    return;
  }
  const strength = strengthIn(trick, rated);
  if (strength > trick.bestStrength) {
    trick.best = strength > rated.strength && !isMermaid(rated) ? trick.firstMermaid : place;
    trick.bestStrength = strength;
  }
  if (rated.suit !== NO_SUIT) addNumber(trick, rated, place);
  else if (rated.strength === STRENGTH.pirate) trick.pirates++;
  else if (rated.strength === STRENGTH.con) trick.hasCon = true;
  else if (rated.strength === STRENGTH.monster) addMonster(trick, rated, place);
  else if (isMermaid(rated) && trick.mermaids++ === 0) trick.firstMermaid = place;
}

function addNumber(trick: FastTrick, { suit, rank, captureBonus, exactBonus }: RatedCard, place: number): void {
  if (trick.firstSuit === NO_SUIT) trick.firstSuit = suit;
  trick.captureBonus += captureBonus;
  trick.exactBonus += exactBonus;
  if (rank > trick.highestRank) {
    trick.highest = place;
    trick.highestRank = rank;
  }
  if (rank < trick.lowestRank) {
    trick.lowest = place;
    trick.lowestRank = rank;
  }
}

function addMonster(trick: FastTrick, rated: RatedCard, place: number): void {
  if (trick.hasLocker) {
    trick.locked++;
    return;
  }
  if (trick.monster === null) trick.firstMonster = place;
  else if (trick.bestStrength <= STRENGTH.escape) {
    // The earlier monster becomes an Escape, and the first Escape is ahead.
    trick.best = trick.bestStrength === STRENGTH.escape ? Math.min(trick.best, trick.firstMonster) : trick.firstMonster;
    trick.bestStrength = STRENGTH.escape;
  }
  trick.monster = rated.card;
}

function isMermaid({ strength }: RatedCard): boolean {
  return strength === STRENGTH.weakMermaid || strength === STRENGTH.strongMermaid;
}

/** A card's strength in this trick. When the Skull King or Con follows a Mermaid, the strength that he gets is hers. */
function strengthIn(trick: FastTrick, rated: RatedCard): number {
  if (rated.suit !== NO_SUIT) {
    const counts = rated.strength >= STRENGTH.trump || trick.firstSuit === NO_SUIT || trick.firstSuit === rated.suit;
    return counts ? rated.strength : STRENGTH.plain;
  }
  const prey = isMermaid(rated) ? trick.bestStrength : trick.mermaids > 0 ? rated.strength : null;
  if (prey === STRENGTH.king) return STRENGTH.kingTaker;
  return prey === STRENGTH.con ? STRENGTH.conTaker : rated.strength;
}

/** The chance that a card played now wins the trick, with these numbers of rivals still to play. */
export function chanceToWin(
  trick: FastTrick,
  rated: RatedCard,
  chasing: number,
  ducking: number,
  handSize: number,
): number {
  if (trick.monster !== null) return chanceUnderMonster(trick, rated, chasing);
  if (trick.plankWaits && rated.walksPlank) return 0;
  const strength = strengthIn(trick, rated);
  if (strength <= trick.bestStrength) return 0;
  if (strength > rated.strength) return isMermaid(rated) ? 1 : 0;

  let chance = 1;
  for (let rival = 0; rival < chasing; rival++) chance *= rated.outlastsChasing[handSize] ?? 0;
  for (let rival = 0; rival < ducking; rival++) chance *= rated.outlastsDucking[handSize] ?? 0;
  return chance;
}

function chanceUnderMonster(trick: FastTrick, { suit, rank }: RatedCard, chasing: number): number {
  if (trick.monster === 'kraken' || suit === NO_SUIT) return 0;
  const isWhale = trick.monster === 'whale';
  if (isWhale ? rank <= trick.highestRank : rank >= trick.lowestRank) return 0;
  return Math.min(1, (isWhale ? rank : TOP_RANK + 1 - rank) / TOP_RANK) ** (2 * chasing);
}

/** `null` when nobody wins; the lead then goes to `best`. */
export function winnerOf(trick: FastTrick): number | null {
  if (trick.monster === null) return trick.bestStrength < STRENGTH.escape ? null : trick.best;
  if (trick.monster === 'kraken' || trick.highest === NOBODY) return null;
  return trick.monster === 'whale' ? trick.highest : trick.lowest;
}

/** What the trick pays its winner, apart from the expansion's points. */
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

/** The expansion's points for the trick's winner. */
export function exactBonusIn(trick: FastTrick, { bonuses }: Edition): number {
  if (!trick.hasCon || trick.monster !== null || trick.bestStrength === STRENGTH.con) return trick.exactBonus;
  return trick.exactBonus + bonuses[trick.bestStrength === STRENGTH.king ? 'king-takes-con' : 'mermaid-takes-con'];
}
