import type { Result, Seat } from '../../engine/game';
import { itemAt, placesBy, range } from '../../engine/lists';
import { EDITIONS } from './editions';
import { scoresOf, type Round, type Score } from './scoring';
import { scheduleOf, type Variant } from './variant';

/** What put the winners ahead of the rest. `shared` is a tie that nothing broke. */
export type WonBy = 'points' | 'exact-bids' | 'last-round' | 'extra-round' | 'shared';

/** How a match stands after some rounds. */
export interface Standing {
  /** By round, then by seat. Rounds given after the match was decided are left out. */
  readonly scores: readonly (readonly Score[])[];
  readonly totals: readonly number[];
  readonly places: readonly number[];
  /** The tied leaders while extra rounds are played, who alone can still win; otherwise empty. */
  readonly tied: readonly Seat[];
  /** Cards to deal for the next round, or `null` once the match is decided. */
  readonly nextCards: number | null;
  readonly wonBy: WonBy | null;
  readonly result: Required<Omit<Result, 'reached'>> | null;
}

export function standingOf(variant: Variant, rounds: readonly Round[]): Standing {
  const schedule = scheduleOf(variant);
  const all = rounds.map((round) => scoresOf(variant, round));
  const scheduled = all.slice(0, schedule.length);
  const next = schedule[rounds.length];
  if (next !== undefined) return underWay(variant, scheduled, next, []);
  if (EDITIONS[variant.edition].tieBreak === 'countback') return byCountback(variant, scheduled);

  let leaders = range(variant.seats);
  for (let played = schedule.length; played <= all.length; played++) {
    const scores = all.slice(0, played);
    const totals = totalsOf(variant, scores);
    leaders = best(leaders, totals);
    if (leaders.length > 1) continue;
    const places = placesBy(totals.map((total, seat) => [Number(leaders.includes(seat)), total]));
    return decided(variant, scores, places, played > schedule.length ? 'extra-round' : 'points');
  }
  return underWay(variant, all, itemAt(schedule, schedule.length - 1), leaders);
}

type Scores = Standing['scores'];

function byCountback(variant: Variant, scores: Scores): Standing {
  const last = itemAt(scores, scores.length - 1);
  const measures = totalsOf(variant, scores).map((total, seat) => {
    const exactBids = bidsMadeBy(seat, scores).filter(Boolean).length;
    return [total, exactBids, itemAt(last, seat).points];
  });
  const settles = (depth: number): boolean =>
    firstPlaced(placesBy(measures.map((measure) => measure.slice(0, depth + 1)))).length === 1;
  const steps = ['points', 'exact-bids', 'last-round'] as const;
  return decided(variant, scores, placesBy(measures), steps.find((_, depth) => settles(depth)) ?? 'shared');
}

function underWay(variant: Variant, scores: Scores, nextCards: number, tied: readonly Seat[]): Standing {
  const totals = totalsOf(variant, scores);
  const places = placesBy(totals.map((total) => [total]));
  return { scores, totals, places, tied, nextCards, wonBy: null, result: null };
}

function decided(variant: Variant, scores: Scores, places: readonly number[], wonBy: WonBy): Standing {
  const totals = totalsOf(variant, scores);
  const bidsMade = range(variant.seats).map((seat) => bidsMadeBy(seat, scores));
  const result = { winners: firstPlaced(places), places, scores: totals, bidsMade };
  return { scores, totals, places, tied: [], nextCards: null, wonBy, result };
}

function totalsOf({ seats }: Variant, scores: Scores): number[] {
  return range(seats).map((seat) => scores.reduce((total, round) => total + itemAt(round, seat).points, 0));
}

function bidsMadeBy(seat: Seat, scores: Scores): boolean[] {
  return scores.map((round) => itemAt(round, seat).exact);
}

function firstPlaced(places: readonly number[]): Seat[] {
  return range(places.length).filter((seat) => places[seat] === 1);
}

function best(seats: readonly Seat[], totals: readonly number[]): Seat[] {
  const top = Math.max(...seats.map((seat) => itemAt(totals, seat)));
  return seats.filter((seat) => totals[seat] === top);
}
