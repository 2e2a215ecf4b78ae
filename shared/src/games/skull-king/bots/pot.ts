import { TOP_RANK } from '../cards';
import type { Edition } from '../editions';
import { NO_SUIT, RUNG, type Piece } from './pieces';

const NOBODY = -1;

/**
 * A trick that is judged card by card, in place, since a search plays millions of them. A test holds it to the
 * referee. Cards are named by their place in the order of play.
 */
export interface Pot {
  count: number;
  /** Whether it is settled which suit, if any, must be followed. */
  settled: boolean;
  led: number;
  /** The suit of the first number, which counts even when nobody has to follow it. */
  firstSuit: number;
  /** The card that wins by the plain hierarchy, and how high it stands. */
  best: number;
  bestRung: number;
  /** The card that wins under a Whale. */
  highest: number;
  highestRank: number;
  firstMermaid: number;
  mermaids: number;
  pirates: number;
  bounty: number;
  /** The later monster, which is the one that acts. */
  monster: 'kraken' | 'whale' | null;
}

export function emptyPot(): Pot {
  return {
    count: 0,
    settled: false,
    led: NO_SUIT,
    firstSuit: NO_SUIT,
    best: 0,
    bestRung: RUNG.monster - 1,
    highest: NOBODY,
    highestRank: 0,
    firstMermaid: NOBODY,
    mermaids: 0,
    pirates: 0,
    bounty: 0,
    monster: null,
  };
}

export function addToPot(pot: Pot, piece: Piece, edition: Edition): void {
  const place = pot.count++;
  const rung = rungIn(pot, piece);
  if (rung > pot.bestRung) {
    pot.best = piece.rung === RUNG.king && rung === RUNG.kingTaker ? pot.firstMermaid : place;
    pot.bestRung = rung;
  }
  if (!pot.settled && (piece.rung !== RUNG.escape || !edition.escapeDefersLead)) {
    pot.settled = true;
    pot.led = piece.suit;
  }
  if (piece.suit === NO_SUIT) addSpecial(pot, piece, place);
  else addNumber(pot, piece, place);
}

function addNumber(pot: Pot, { suit, rank, bounty }: Piece, place: number): void {
  if (pot.firstSuit === NO_SUIT) pot.firstSuit = suit;
  pot.bounty += bounty;
  if (rank <= pot.highestRank) return;
  pot.highest = place;
  pot.highestRank = rank;
}

function addSpecial(pot: Pot, piece: Piece, place: number): void {
  if (piece.rung === RUNG.pirate) pot.pirates++;
  else if (isMermaid(piece) && pot.mermaids++ === 0) pot.firstMermaid = place;
  else if (piece.rung === RUNG.monster) {
    // The earlier monster becomes an Escape, and if all have escaped the leader is ahead.
    if (pot.monster !== null && pot.bestRung <= RUNG.escape) [pot.best, pot.bestRung] = [0, RUNG.escape];
    pot.monster = piece.card === 'kraken' ? 'kraken' : 'whale';
  }
}

function isMermaid({ rung }: Piece): boolean {
  return rung === RUNG.weakMermaid || rung === RUNG.strongMermaid;
}

/** How high a card would stand in this trick. The Skull King over a Mermaid raises her, not himself. */
function rungIn(pot: Pot, piece: Piece): number {
  if (piece.suit !== NO_SUIT) {
    const counts = piece.rung > RUNG.trump || pot.firstSuit === NO_SUIT || pot.firstSuit === piece.suit;
    return counts ? piece.rung : RUNG.plain;
  }
  const meets = piece.rung === RUNG.king ? pot.mermaids > 0 : isMermaid(piece) && pot.bestRung === RUNG.king;
  return meets ? RUNG.kingTaker : piece.rung;
}

/** The chance that a card played now wins the trick, with these numbers of rivals still to play. */
export function chanceToWin(pot: Pot, piece: Piece, hungry: number, sated: number, handSize: number): number {
  if (pot.monster === 'kraken' || piece.rung === RUNG.monster) return 0;
  if (pot.monster === 'whale') return piece.rank > pot.highestRank ? (piece.rank / TOP_RANK) ** (2 * hungry) : 0;
  const rung = rungIn(pot, piece);
  if (rung <= pot.bestRung) return 0;
  if (rung === RUNG.kingTaker) return piece.rung === RUNG.king ? 0 : 1;

  let chance = 1;
  for (let rival = 0; rival < hungry; rival++) chance *= piece.outlastsHungry[handSize] ?? 0;
  for (let rival = 0; rival < sated; rival++) chance *= piece.outlastsSated[handSize] ?? 0;
  return chance;
}

/** `null` when a monster leaves the trick to nobody; the lead then goes to `best`. */
export function winnerOf(pot: Pot): number | null {
  if (pot.monster === null) return pot.best;
  return pot.monster === 'whale' && pot.highest !== NOBODY ? pot.highest : null;
}

/** What the trick pays its winner. */
export function bonusIn(pot: Pot, { bonuses }: Edition): number {
  if (pot.monster !== null) return pot.bounty;
  switch (pot.bestRung) {
    case RUNG.kingTaker:
      return pot.bounty + bonuses['mermaid-takes-king'];
    case RUNG.king:
      return pot.bounty + pot.pirates * bonuses['king-takes-pirate'];
    case RUNG.pirate:
      return pot.bounty + pot.mermaids * bonuses['pirate-takes-mermaid'];
    default:
      return pot.bounty;
  }
}
