import { locale } from './locale';

export const HOUR_SECONDS = 3600;
const DAY_SECONDS = 86_400;

/** "1 day" would stand for anything up to two, so hours are counted until then. */
const UNITS = [
  { unit: 'day', size: DAY_SECONDS, from: 2 * DAY_SECONDS },
  { unit: 'hour', size: HOUR_SECONDS, from: HOUR_SECONDS },
  { unit: 'minute', size: 60, from: 60 },
] as const;

function unitFor(seconds: number): { readonly unit: string; readonly size: number } {
  return UNITS.find(({ from }) => seconds >= from) ?? { unit: 'second', size: 1 };
}

/** "2 days", or "2d" when narrow. It is rounded down, so that nobody counts on time that they do not have. */
export function formatDuration(seconds: number, unitDisplay: 'long' | 'narrow' = 'long'): string {
  const { unit, size } = unitFor(seconds);
  return Math.floor(seconds / size).toLocaleString(locale(), { style: 'unit', unit, unitDisplay });
}

/** The whole seconds that will be left when a countdown next reads differently. Only its last hour shows seconds. */
export function nextReading(seconds: number): number {
  return seconds - 1 - (seconds < HOUR_SECONDS ? 0 : seconds % unitFor(seconds).size);
}
