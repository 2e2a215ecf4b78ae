import { itemAt, sum } from './lists';

/** Bounds that hold the true value 95 times in 100. */
export type Interval = readonly [low: number, high: number];

const STANDARD_ERRORS = 1.96;

export function mean(numbers: readonly number[]): number | null {
  return numbers.length === 0 ? null : sum(numbers) / numbers.length;
}

/** Wilson's interval, which stays honest near 0 and 1 and with few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  const padding = STANDARD_ERRORS ** 2;
  const centre = (successes + padding / 2) / (trials + padding);
  const spread = Math.sqrt((successes * (trials - successes)) / trials + padding / 4);
  const margin = (STANDARD_ERRORS * spread) / (trials + padding);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** For the mean of independent samples; `null` with fewer than two. */
export function meanInterval(samples: readonly number[]): Interval | null {
  const centre = mean(samples);
  if (centre === null || samples.length < 2) return null;
  const variance = sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1);
  const margin = STANDARD_ERRORS * Math.sqrt(variance / samples.length);
  return [centre - margin, centre + margin];
}

/** The smallest sample that this share of the samples does not exceed. */
export function percentile(samples: readonly number[], share: number): number | null {
  if (samples.length === 0) return null;
  const sorted = samples.toSorted((one, other) => one - other);
  return itemAt(sorted, Math.max(0, Math.ceil(share * samples.length) - 1));
}
