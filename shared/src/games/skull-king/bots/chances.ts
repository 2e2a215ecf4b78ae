import { itemAt, range, sum } from '../../../engine/lists';
import { fastRandom, pick, type Random } from '../../../engine/random';
import { imagine } from '../imagine';
import { startFirstRound } from '../round';
import type { Table } from '../types';
import { scheduleOf, type Variant } from '../variant';
import { pointsOf } from './hard';
import { instinctiveBid } from './instinct';
import { playOut } from './playout';
import { playoutRoundOf } from './playout-round';

const DEALS_OF_THIS_ROUND = 24;
const DEALS_OF_A_LATER_ROUND = 150;
const ENDINGS = 1500;
/** Deals are kept for one match's worth of rounds at a time. */
let kept: { readonly variant: string; readonly byCards: Map<number, number[][]> } | null = null;

/** By seat: how often it ends with the most points, when the rest of the match is dealt and played out at random. */
export function chances(table: Table, random: Random): number[] {
  const { variant, totals } = table;
  const thisRound = range(DEALS_OF_THIS_ROUND).map(() => playRound(table, random));
  const laterRounds = scheduleOf(variant)
    .slice(table.round)
    .map((cards) => usualScores(variant, cards));

  const shares = totals.map(() => 0);
  for (let ending = 0; ending < ENDINGS; ending++) {
    const finals = totals.map((total, seat) => total + itemAt(itemAt(thisRound, ending % thisRound.length), seat));
    for (const samples of laterRounds) {
      // Who leads a later round goes by turns, so no seat keeps the advantage that it had in the samples.
      const [points, turn] = [pick(samples, random), random.below(totals.length)];
      finals.forEach((total, seat) => (finals[seat] = total + itemAt(points, (seat + turn) % totals.length)));
    }
    const most = Math.max(...finals);
    finals.forEach((total, seat) => (shares[seat] = itemAt(shares, seat) + Number(total === most)));
  }
  return shares.map((share) => share / sum(shares));
}

/** By seat: the points of one deal that fits what everyone has seen. */
function playRound(table: Table, random: Random): number[] {
  const { secrets, pile } = imagine({ shared: table, own: null }, random);
  const round = playoutRoundOf(table, [...secrets.map(({ hand }) => hand), pile]);
  if (table.bids === null) for (const player of round.players) player.bid = instinctiveBid(player);
  playOut(round);
  return secrets.map((_, seat) => pointsOf(itemAt(round.players, seat), round, table));
}

function usualScores(variant: Variant, cards: number): number[][] {
  const key = JSON.stringify(variant);
  if (kept?.variant !== key) kept = { variant: key, byCards: new Map() };
  const random = fastRandom(cards);
  const deal = (): number[][] => {
    const table = { ...startFirstRound(variant, random).state.table, cards };
    return range(DEALS_OF_A_LATER_ROUND).map(() => playRound(table, random));
  };
  const scores = kept.byCards.get(cards) ?? deal();
  kept.byCards.set(cards, scores);
  return scores;
}
