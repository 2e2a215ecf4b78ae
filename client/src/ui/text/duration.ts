import { locale } from './locale';

export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 86_400;

/**
 * "1 day" would stand for anything up to two, so hours are counted until then. Those are rounded down, so that nobody
 * counts on time that they do not have. Days go to the nearest, or a new three-day clock would read "2 days" at once.
 */
const UNITS = [
  { unit: 'day', size: DAY_SECONDS, from: 2 * DAY_SECONDS, roundsUpBy: DAY_SECONDS / 2 },
  { unit: 'hour', size: HOUR_SECONDS, from: HOUR_SECONDS, roundsUpBy: 0 },
  { unit: 'minute', size: 60, from: 60, roundsUpBy: 0 },
] as const;
const SECONDS = { unit: 'second', size: 1, from: 0, roundsUpBy: 0 } as const;

function unitFor(seconds: number): (typeof UNITS)[number] | typeof SECONDS {
  return UNITS.find(({ from }) => seconds >= from) ?? SECONDS;
}

/** "2 days", or "2d" when narrow. */
export function formatDuration(seconds: number, unitDisplay: 'long' | 'narrow' = 'long'): string {
  const { unit, size, roundsUpBy } = unitFor(seconds);
  return Math.floor((seconds + roundsUpBy) / size).toLocaleString(locale(), { style: 'unit', unit, unitDisplay });
}

/** The whole seconds that will be left when a countdown next reads differently. Only its last hour shows seconds. */
export function nextReading(seconds: number): number {
  if (seconds < HOUR_SECONDS) return seconds - 1;
  const { size, from, roundsUpBy } = unitFor(seconds);
  return Math.max(from, seconds - ((seconds + roundsUpBy) % size)) - 1;
}
