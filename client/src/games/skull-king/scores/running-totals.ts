import { itemAt, range, sum } from '@three-skulls/shared/engine/lists';
import type { Standing } from '@three-skulls/shared/games/skull-king/standing';

const GRID_STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MAX_GRID_GAPS = 6;

/** By seat: 0, then the total after each round. */
export function runningTotals({ scores, totals }: Standing): number[][] {
  return totals.map((_, seat) =>
    range(scores.length + 1).map((played) => sum(scores.slice(0, played).map((round) => itemAt(round, seat).points))),
  );
}

/** Round numbers in rising order that span zero and every total. There are always at least two. */
export function gridLines(totals: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const step = GRID_STEPS.find((size) => (most - least) / size <= MAX_GRID_GAPS) ?? Math.max(...GRID_STEPS);
  const first = Math.floor(least / step);
  return range(Math.ceil(most / step) - first + 1).map((line) => (first + line) * step);
}
