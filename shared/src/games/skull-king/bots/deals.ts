import { itemAt, range, sum } from '../../../engine/lists';
import { chance, type Random } from '../../../engine/random';
import { heldAs } from '../cards';
import { readTrick, voidsOf } from '../table';
import type { Own, State, Table } from '../types';
import type { PlayoutRound, Player } from './playout-round';
import { boldnessOf, doubtsAbout } from './clues';
import { tricksExpected } from './instinct';
import { bitOf, NO_SUIT, type RatedCard } from './ratings';

/** A hand whose power is within this many tricks of its bid fits it perfectly. */
const SLACK = 0.5;
/** How fast a hand grows less likely beyond that. It is gentle enough to allow for people's odd bids. */
const STEEPNESS = 3;
/** Deals thrown away at the start, since the first one knows nothing of the bids. */
const WARM_UP = 20;

/** Somewhere that unseen cards may be: a rival's hand, Graybeard's pile, or out of play. */
interface Holder {
  readonly cards: RatedCard[];
  /** One bit for each suit that it has shown it lacks. */
  readonly voids: number;
  /** Whether its bid says anything about its cards. */
  readonly hasBid: boolean;
  /** How much its plays speak against each unseen card. */
  readonly doubts: ReadonlyMap<RatedCard, number>;
  /** The power of the hand as it was dealt, less what its bid suggests. */
  excess: number;
}

interface Slot {
  readonly holder: Holder;
  readonly index: number;
}

/**
 * Gives a function that turns the rivals' hands in `round` into another deal that fits the view. It swaps unseen
 * cards at random (a Metropolis walk), never giving a seat a suit that it lacks, and favouring hands that suit their
 * bids and plays. `state` is the imagined deal that `round` starts with.
 */
export function dealer(round: PlayoutRound, state: State, own: Own, random: Random): () => void {
  const rivals = round.players.filter(({ seat }) => seat !== own.seat);
  // After Juanita it is known what is out of play, so those cards stay there.
  const cards = own.peeked ? [] : outOfPlay(round, state, own);
  const unseen = [...rivals.flatMap(({ hand }) => hand), ...cards];
  const held = rivals.flatMap((rival) => slotsOf(holderOf(rival, round, state.table, unseen)));
  const all = [...held, ...slotsOf({ cards, voids: NO_SUIT, hasBid: false, doubts: new Map(), excess: 0 })];

  const redeal = (): void => {
    for (const slot of held) trySwap(slot, itemAt(all, random.below(all.length)), random);
  };
  range(WARM_UP).forEach(redeal);
  return redeal;
}

function slotsOf(holder: Holder): Slot[] {
  return holder.cards.map((_, index) => ({ holder, index }));
}

function outOfPlay({ edition, rate }: PlayoutRound, { secrets, undealt }: State, own: Own): RatedCard[] {
  const discarded = secrets.flatMap((rival, seat) => (seat === own.seat ? [] : rival.discarded));
  return [...undealt, ...discarded].filter((card) => card !== 'loot' || edition.loot === 'alliance').map(rate);
}

function holderOf(rival: Player, round: PlayoutRound, table: Table, unseen: readonly RatedCard[]): Holder {
  const { rate } = round;
  const plays = table.tricks.flatMap((trick) => readTrick(table, trick).plays);
  const spent = sum(plays.filter(({ seat }) => seat === rival.seat).map(({ card }) => rate(heldAs(card)).power));
  const hasBid = table.bids !== null && !rival.isGraybeard && table.draw?.seat !== rival.seat;
  const doubtOf = doubtsAbout(table, rival.seat, round);
  return {
    cards: rival.hand,
    voids: sum(voidsOf(table, rival.seat).map(bitOf)),
    hasBid,
    doubts: new Map(hasBid ? unseen.map((card) => [card, doubtOf(card)]) : []),
    excess: spent + tricksExpected(rival) - rival.bid + boldnessOf(table, rival.seat),
  };
}

function trySwap({ holder: one, index }: Slot, { holder: other, index: otherIndex }: Slot, random: Random): void {
  const given = itemAt(one.cards, index);
  const taken = itemAt(other.cards, otherIndex);
  if ((given.heldSuit & other.voids) !== NO_SUIT || (taken.heldSuit & one.voids) !== NO_SUIT) return;
  const gain = one === other ? 0 : taken.power - given.power;
  const worse =
    misfit(one, taken, gain) - misfit(one, given, 0) + misfit(other, given, -gain) - misfit(other, taken, 0);
  if (worse > 0 && !chance(Math.exp(-worse), random)) return;
  one.cards[index] = taken;
  other.cards[otherIndex] = given;
  one.excess += gain;
  other.excess -= gain;
}

/** Minus the logarithm of how likely a hand with this card is to have been bid and played as it was. */
function misfit({ hasBid, doubts, excess }: Holder, card: RatedCard, gain: number): number {
  return hasBid ? STEEPNESS * Math.max(0, Math.abs(excess + gain) - SLACK) + (doubts.get(card) ?? 0) : 0;
}
