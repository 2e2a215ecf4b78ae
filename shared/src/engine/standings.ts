import type { BotLevel } from './bots';
import type { Result, Seat } from './game';
import { itemAt, placesBy, sum } from './lists';

const PODIUM_PLACES = 3;

/** Whoever held a seat. The same `key` in two matches is the same competitor. */
export interface Competitor {
  readonly key: string;
  readonly name: string;
  readonly bot: BotLevel | null;
  /** A bot finished this match for them. */
  readonly standIn: boolean;
}

export interface BidCount {
  readonly made: number;
  readonly bids: number;
}

/** One competitor's record in one game. Shares run from 0 to 1. */
export interface Standing {
  /** From 1. Those who are level on all four measures share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly bot: BotLevel | null;
  readonly played: number;
  /** Of those, how many a stand-in finished. */
  readonly standIns: number;
  /** A shared victory is a win for each who shares it. */
  readonly wins: number;
  readonly sharedWins: number;
  readonly winShare: number;
  /** `null` in a game that keeps no score. */
  readonly meanScore: number | null;
  /** Matches finished in the top three. */
  readonly podiumShare: number;
  readonly meanPlace: number;
  /** How often they came first, second, and so on. */
  readonly places: readonly number[];
  /** Empty in a game without bids. */
  readonly bidsByRound: readonly BidCount[];
}

interface Tally {
  readonly name: string;
  readonly bot: BotLevel | null;
  standIns: number;
  wins: number;
  sharedWins: number;
  scored: number;
  totalScore: number;
  readonly places: number[];
  readonly bidsByRound: { made: number; bids: number }[];
}

/** Running totals by competitor, so that a long history can be counted a page at a time. */
export type Tallies = Map<string, Tally>;

/** Counts one match. A competitor keeps the name under which they were first entered. */
export function countMatch(tallies: Tallies, competitors: readonly Competitor[], result: Result): void {
  competitors.forEach((competitor, seat) => {
    const tally = tallies.get(competitor.key) ?? blankTally(competitor);
    tallies.set(competitor.key, tally);
    if (competitor.standIn) tally.standIns++;
    countSeat(tally, seat, result);
  });
}

/** Ranked by win share, then average score, then podium rate, then average place. */
export function standingsOf(tallies: Tallies): Standing[] {
  const records = [...tallies.values()].map(measure);
  const ranks = placesBy(records.map((one) => [one.winShare, one.meanScore ?? 0, one.podiumShare, -one.meanPlace]));
  return records
    .map((record, index) => ({ rank: itemAt(ranks, index), ...record }))
    .sort((one, other) => one.rank - other.rank || other.played - one.played);
}

function blankTally({ name, bot }: Competitor): Tally {
  return { name, bot, standIns: 0, wins: 0, sharedWins: 0, scored: 0, totalScore: 0, places: [], bidsByRound: [] };
}

function countSeat(tally: Tally, seat: Seat, { winners, places, scores, bidsMade }: Result): void {
  if (winners.includes(seat)) {
    tally.wins++;
    if (winners.length > 1) tally.sharedWins++;
  }
  if (scores) {
    tally.scored++;
    tally.totalScore += itemAt(scores, seat);
  }

  const place = itemAt(places, seat);
  while (tally.places.length < place) tally.places.push(0);
  tally.places[place - 1] = itemAt(tally.places, place - 1) + 1;

  bidsMade?.[seat]?.forEach((made, round) => {
    const count = (tally.bidsByRound[round] ??= { made: 0, bids: 0 });
    count.bids++;
    if (made) count.made++;
  });
}

function measure({ scored, totalScore, ...tally }: Tally): Omit<Standing, 'rank'> {
  const played = sum(tally.places);
  return {
    ...tally,
    played,
    winShare: tally.wins / played,
    meanScore: scored === 0 ? null : totalScore / scored,
    podiumShare: sum(tally.places.slice(0, PODIUM_PLACES)) / played,
    meanPlace: sum(tally.places.map((times, index) => times * (index + 1))) / played,
  };
}
