import { itemAt } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { SUITS } from '../cards';
import { finishedTricks, openTrick, readTrick, voidsOf } from '../table';
import type { Own, State, Table } from '../types';
import type { Board, Player } from './board';
import { tricksExpected } from './instinct';
import { kitFor, NO_SUIT, type Piece } from './pieces';

export const DEALING = {
  /** How far, in tricks, the worth of a hand may lie from its bid before it becomes much less likely. */
  slack: 0.5,
  steep: 12,
  floor: 3,
  swapsPerCard: 1,
};

/** Somewhere that unseen cards may be: a rival's hand, Graybeard's pile, or out of play. */
interface Holder {
  readonly cards: Piece[];
  /** One bit for each suit that it has shown it lacks. */
  readonly voids: number;
  /** Whether its bid says anything about its cards. */
  readonly hasBid: boolean;
  /** The power of the hand as it was dealt, less its bid. */
  excess: number;
}

/**
 * Gives a function that changes the rivals' hands on the board into another deal that fits the view. It swaps unseen
 * cards at random (a Metropolis walk), never giving a seat a suit that it lacks, and favouring hands that suit their
 * bids. `state` is the imagined deal that the board starts with.
 */
export function dealer(board: Board, state: State, own: Own, random: Random): () => void {
  const { table } = state;
  const holders = board.players.filter(({ seat }) => seat !== own.seat).map((rival) => holderOf(rival, table));
  const held = holders.flatMap((holder) => holder.cards.map((_, index) => ({ holder, index })));
  const rest = { cards: own.peeked ? [] : outOfPlay(state, own), voids: NO_SUIT, hasBid: false, excess: 0 };
  const all = [...held, ...rest.cards.map((_, index) => ({ holder: rest, index }))];

  return () => {
    for (let pass = 0; pass < DEALING.swapsPerCard; pass++) {
      for (const from of held) {
        const to = all[random.below(all.length)];
        if (to) trySwap(from.holder, from.index, to.holder, to.index, random);
      }
    }
  };
}

function outOfPlay({ table, secrets, undealt }: State, own: Own): Piece[] {
  const { edition, pieceOf } = kitFor(table.variant, table.cards);
  const discarded = secrets.flatMap((rival, seat) => (seat === own.seat ? [] : rival.discarded));
  return [...undealt, ...discarded].filter((card) => card !== 'loot' || edition.loot === 'alliance').map(pieceOf);
}

function holderOf(rival: Player, table: Table): Holder {
  const { pieceOf } = kitFor(table.variant, table.cards);
  const open = openTrick(table);
  const plays = [...finishedTricks(table), ...(open ? [open] : [])].flatMap((trick) => readTrick(table, trick).plays);
  const spent = plays.reduce(
    (power, { seat, card }) =>
      seat === rival.seat ? power + pieceOf(card === 'tigress-escape' ? 'tigress' : card).power : power,
    0,
  );
  return {
    cards: rival.hand,
    voids: voidsOf(table, rival.seat).reduce((bits, suit) => bits | (1 << SUITS.indexOf(suit)), NO_SUIT),
    hasBid: table.bids !== null && !rival.isGraybeard && table.draw?.seat !== rival.seat,
    excess: spent + tricksExpected(rival) - rival.bid,
  };
}

function trySwap(one: Holder, oneIndex: number, other: Holder, otherIndex: number, random: Random): void {
  const given = itemAt(one.cards, oneIndex);
  const taken = itemAt(other.cards, otherIndex);
  if ((given.suit & other.voids) !== NO_SUIT || (taken.suit & one.voids) !== NO_SUIT) return;
  const gain = one === other ? 0 : taken.power - given.power;
  const worse = misfit(one, gain) - misfit(one, 0) + misfit(other, -gain) - misfit(other, 0);
  if (worse > 0 && random.below(1000) >= 1000 * Math.exp(-worse)) return;
  one.cards[oneIndex] = taken;
  other.cards[otherIndex] = given;
  one.excess += gain;
  other.excess -= gain;
}

/** Minus the logarithm of how likely a hand is to have been bid as it was. */
function misfit({ hasBid, excess }: Holder, gain: number): number {
  if (!hasBid) return 0;
  const off = Math.abs(excess + gain) - DEALING.slack;
  return off <= 0 ? 0 : DEALING.steep * off;
}
