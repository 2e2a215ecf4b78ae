import { itemAt, range } from '../../engine/lists';
import { partOf, TRUMP, type Part, type PlayedCard, type Role } from './cards';
import { EDITIONS, type BonusKind, type EditionName } from './editions';

/** Why a trick went as it did. After the last four nobody has won it. */
export type TrickReason =
  | 'highest-of-suit'
  | 'highest-trump'
  | 'mermaid'
  | 'first-mermaid'
  | 'pirate'
  | 'first-pirate'
  | 'con'
  | 'mermaid-takes-con'
  | 'skull-king'
  | 'mermaid-takes-king'
  | 'all-escaped'
  | 'first-escape'
  | 'whale-highest'
  | 'stingray-lowest'
  | 'whale-no-numbers'
  | 'stingray-no-numbers'
  | 'kraken'
  | 'thrown-away';

/** How a trick stands, whole or not. Cards are named by their place in the order of play. */
export interface Outcome {
  readonly winner: number | null;
  readonly nextLead: number;
  readonly reason: TrickReason;
  /** For the winner: one entry for each capture and each number that pays in this edition. */
  readonly bonuses: readonly BonusKind[];
  /** The Pirate who walked the Plank. */
  readonly overboard: number | null;
  /** The monsters that went into the Locker. Each pays the Locker's player. */
  readonly locked: readonly number[];
}

/** The first card of a role wins, if the trick also holds what it is to be `over`. */
interface Rung {
  readonly role: Role;
  readonly over?: Role;
  readonly reason: TrickReason;
  /** The reason when there are several of that role. */
  readonly amongEquals?: TrickReason;
}

const MERMAID: Rung = { role: 'mermaid', reason: 'mermaid', amongEquals: 'first-mermaid' };

/** The first rung that applies decides. Below them come the numbers, and then the Escapes. */
const CHARACTERS: readonly Rung[] = [
  { role: 'mermaid', over: 'skull-king', reason: 'mermaid-takes-king' },
  { role: 'skull-king', reason: 'skull-king' },
  { role: 'mermaid', over: 'con', reason: 'mermaid-takes-con' },
  { role: 'con', reason: 'con' },
  { role: 'pirate', reason: 'pirate', amongEquals: 'first-pirate' },
];

/** By the winner's role, and then by its prey's. */
const CAPTURES: Partial<Record<Role, Partial<Record<Role, BonusKind>>>> = {
  mermaid: { 'skull-king': 'mermaid-takes-king', con: 'mermaid-takes-con' },
  'skull-king': { pirate: 'king-takes-pirate', con: 'king-takes-con' },
  pirate: { mermaid: 'pirate-takes-mermaid' },
};

interface Monster {
  /** Which number wins, whatever its suit: 1 for the highest, and -1 for the lowest. Without it, none does. */
  readonly favours?: { readonly sign: 1 | -1; readonly reason: TrickReason };
  readonly withNoWinner: TrickReason;
}

/** Only the last monster of a trick acts. Those before it are Escapes. */
const MONSTERS: Partial<Record<PlayedCard, Monster>> = {
  kraken: { withNoWinner: 'kraken' },
  whale: { favours: { sign: 1, reason: 'whale-highest' }, withNoWinner: 'whale-no-numbers' },
  stingray: { favours: { sign: -1, reason: 'stingray-lowest' }, withNoWinner: 'stingray-no-numbers' },
};

/** Stands in for a card that has left the trick, so that the others keep their places. */
const GONE: Part = { role: 'bystander' };
const SPENT_MONSTER: Part = { role: 'escape' };

interface Taker {
  readonly place: number;
  readonly reason: TrickReason;
}

type Verdict = Omit<Outcome, 'overboard' | 'locked'>;

/** Judges a trick of at least one card. Unless it is told which Pirate, the Plank takes the earliest. */
export function outcomeOf(cards: readonly PlayedCard[], edition: EditionName, chosen?: number): Outcome {
  const parts = cards.map(partOf);
  const overboard = chosen ?? piratesAtRisk(cards)[0] ?? null;
  const locked = cards.includes('locker') ? placesOf(parts, ({ role }) => role === 'monster') : [];
  if (overboard !== null) parts[overboard] = GONE;
  for (const place of locked) parts[place] = GONE;

  const last = parts.findLastIndex(({ role }) => role === 'monster');
  const monster = last < 0 ? undefined : MONSTERS[itemAt(cards, last)];
  const { winner, nextLead, reason, bonuses } = monster
    ? underMonster(monster, parts.with(last, GONE), edition)
    : inCalmWater(parts, edition);
  return { winner, nextLead, reason, bonuses, overboard, locked };
}

/** The places of the Pirates among whom the Plank's player chooses. */
export function piratesAtRisk(cards: readonly PlayedCard[]): number[] {
  return cards.includes('plank') ? placesOf(cards.map(partOf), ({ walksPlank }) => walksPlank === true) : [];
}

export function bonusPoints(bonuses: readonly BonusKind[], edition: EditionName): number {
  return bonuses.reduce((points, kind) => points + EDITIONS[edition].bonuses[kind], 0);
}

function inCalmWater(parts: readonly Part[], edition: EditionName): Verdict {
  const taker = takerOf(parts, edition);
  if (taker === null) return { winner: null, nextLead: 0, reason: 'thrown-away', bonuses: [] };
  const prey = CAPTURES[itemAt(parts, taker.place).role];
  return won(taker, [...parts.map(({ role }) => prey?.[role]), ...parts.map(({ pays }) => pays)], edition);
}

/** If nobody wins, the lead goes to whoever would have won without the monster. */
function underMonster({ favours, withNoWinner }: Monster, others: readonly Part[], edition: EditionName): Verdict {
  const place = favours ? bestNumber(others, favours.sign) : -1;
  if (favours && place >= 0) {
    const found = others.map(({ pays }) => pays);
    return won({ place, reason: favours.reason }, found, edition);
  }
  const calmed = others.map((part) => (part.role === 'monster' ? SPENT_MONSTER : part));
  return { winner: null, nextLead: takerOf(calmed, edition)?.place ?? 0, reason: withNoWinner, bonuses: [] };
}

function won({ place, reason }: Taker, found: readonly (BonusKind | undefined)[], edition: EditionName): Verdict {
  const pays = (kind?: BonusKind): kind is BonusKind => kind !== undefined && EDITIONS[edition].bonuses[kind] !== 0;
  return { winner: place, nextLead: place, reason, bonuses: found.filter(pays) };
}

/** Finds the winning card, trying the strongest kinds first. `null` if none can win. */
function takerOf(parts: readonly Part[], edition: EditionName): Taker | null {
  const roles = parts.map(({ role }) => role);
  const applies = ({ role, over = role }: Rung): boolean => roles.includes(role) && roles.includes(over);
  const mermaidCanWin = EDITIONS[edition].mermaidBeatsNumbers || !roles.includes('number');
  const rung = CHARACTERS.find(applies) ?? (mermaidCanWin && applies(MERMAID) ? MERMAID : null);
  if (rung) {
    const { role, reason, amongEquals = reason } = rung;
    const place = roles.indexOf(role);
    return { place, reason: roles.lastIndexOf(role) === place ? reason : amongEquals };
  }

  const suit = parts.some((part) => part.suit === TRUMP) ? TRUMP : parts.find((part) => part.suit)?.suit;
  if (suit) return { place: bestNumber(parts, 1, suit), reason: suit === TRUMP ? 'highest-trump' : 'highest-of-suit' };
  if (!roles.includes('escape')) return null;
  return { place: roles.indexOf('escape'), reason: roles.includes('bystander') ? 'first-escape' : 'all-escaped' };
}

/** The place of the highest number, or with a `sign` of -1 the lowest; the earliest of equals, and -1 for none. */
function bestNumber(parts: readonly Part[], sign: 1 | -1, only?: Part['suit']): number {
  let [best, bestValue] = [-1, -Infinity];
  parts.forEach(({ suit, rank }, place) => {
    if (rank === undefined || (only && suit !== only) || rank * sign <= bestValue) return;
    [best, bestValue] = [place, rank * sign];
  });
  return best;
}

function placesOf(parts: readonly Part[], fits: (part: Part) => boolean): number[] {
  return range(parts.length).filter((place) => fits(itemAt(parts, place)));
}
