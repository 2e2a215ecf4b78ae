import type { BotLevel } from './bots';
import type { Result, RoundMeasure, Seat } from './game';
import { itemAt, placesBy, range, sum } from './lists';

const PODIUM_PLACES = 3;

/** Whoever held a seat. The same `key` in two matches is the same competitor. */
export interface Competitor {
  readonly key: string;
  readonly name: string;
  readonly look: number;
  readonly bot: BotLevel | null;
  /** A bot finished this match for them. */
  readonly standIn: boolean;
}

/** How often a measure was made in one round, out of how many tries. */
export interface RoundCount {
  readonly made: number;
  readonly tries: number;
}

/** One competitor's record in one game. Shares run from 0 to 1. */
export interface Standing {
  /** From 1. Those who are level on all four measures share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly look: number;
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
  /** Read it with `countsOf`. Each round has `made`, and its tries under the measure's id. */
  readonly [measure: `${string}ByRound`]: readonly Readonly<Record<string, number>>[];
}

interface Tally {
  readonly name: string;
  readonly look: number;
  readonly bot: BotLevel | null;
  standIns: number;
  wins: number;
  sharedWins: number;
  scored: number;
  totalScore: number;
  readonly places: number[];
  /** By measure, then by round. */
  readonly counts: Map<string, Record<keyof RoundCount, number>[]>;
}

/** Running totals by competitor, so that a long history can be counted a page at a time. */
export type Tallies = Map<string, Tally>;

/** Counts one match. A competitor keeps the name under which they were first entered. */
export function countMatch(
  tallies: Tallies,
  competitors: readonly Competitor[],
  result: Result,
  measures: readonly RoundMeasure[] = [],
): void {
  for (const seat of countedSeats(competitors, result.places)) {
    const competitor = itemAt(competitors, seat);
    const tally = tallies.get(competitor.key) ?? blankTally(competitor, measures);
    tallies.set(competitor.key, tally);
    if (competitor.standIn) tally.standIns++;
    countSeat(tally, seat, result);
  }
}

/** Two people who sat in one match and have since been merged count once, by their better place. */
export function countedSeats(competitors: readonly Pick<Competitor, 'key'>[], places: readonly number[]): Seat[] {
  const seats = range(competitors.length);
  if (competitors.every(({ key }, seat) => competitors.findIndex((other) => other.key === key) === seat)) return seats;
  const bestFirst = seats.toSorted((one, other) => itemAt(places, one) - itemAt(places, other));
  const keyAt = (seat: Seat): string => itemAt(competitors, seat).key;
  return seats.filter((seat) => bestFirst.find((other) => keyAt(other) === keyAt(seat)) === seat);
}

/** Ranked by win share, then average score, then podium rate, then average place. */
export function standingsOf(tallies: Tallies): Standing[] {
  const records = [...tallies.values()].map(summarise);
  const ranks = placesBy(records.map((one) => [one.winShare, one.meanScore ?? 0, one.podiumShare, -one.meanPlace]));
  return records
    .map((record, index) => ({ rank: itemAt(ranks, index), ...record }))
    .sort((one, other) => one.rank - other.rank || other.played - one.played);
}

/** By round; empty in a game without this measure. */
export function countsOf(standing: Standing, { id }: Pick<RoundMeasure, 'id'>): RoundCount[] {
  return (standing[`${id}ByRound`] ?? []).map((count) => ({ made: count.made ?? 0, tries: count[id] ?? 0 }));
}

export function totalOf(counts: readonly RoundCount[]): RoundCount {
  return { made: sum(counts.map(({ made }) => made)), tries: sum(counts.map(({ tries }) => tries)) };
}

function blankTally({ name, look, bot }: Competitor, measures: readonly RoundMeasure[]): Tally {
  const counts = new Map(measures.map(({ id }) => [id, []]));
  return { name, look, bot, standIns: 0, wins: 0, sharedWins: 0, scored: 0, totalScore: 0, places: [], counts };
}

function countSeat(tally: Tally, seat: Seat, result: Result): void {
  const { winners, places, scores } = result;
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

  for (const [id, counts] of tally.counts) {
    result[`${id}Made`]?.[seat]?.forEach((wasMade, round) => {
      const count = (counts[round] ??= { made: 0, tries: 0 });
      count.tries++;
      if (wasMade) count.made++;
    });
  }
}

function summarise({ scored, totalScore, counts, ...tally }: Tally): Omit<Standing, 'rank'> {
  const played = sum(tally.places);
  const byRound: Record<`${string}ByRound`, Record<string, number>[]> = {};
  for (const [id, rounds] of counts) byRound[`${id}ByRound`] = rounds.map(({ made, tries }) => ({ made, [id]: tries }));
  return {
    ...tally,
    ...byRound,
    played,
    winShare: tally.wins / played,
    meanScore: scored === 0 ? null : totalScore / scored,
    podiumShare: sum(tally.places.slice(0, PODIUM_PLACES)) / played,
    meanPlace: sum(tally.places.map((times, index) => times * (index + 1))) / played,
  };
}
