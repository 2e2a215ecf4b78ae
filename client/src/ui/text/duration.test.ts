import { formatDuration, nextReading } from './duration';

const HOUR = 3600;

test.each([
  [14 * 24 * HOUR, '14 days', '14d'],
  [72 * HOUR - 1, '3 days', '3d'],
  [60 * HOUR - 1, '2 days', '2d'],
  [48 * HOUR, '2 days', '2d'],
  [48 * HOUR - 1, '47 hours', '47h'],
  [HOUR, '1 hour', '1h'],
  [HOUR - 1, '59 minutes', '59m'],
  [59.5, '59 seconds', '59s'],
])('%d seconds read as %s', (seconds, long, narrow) => {
  expect([formatDuration(seconds), formatDuration(seconds, 'narrow')]).toEqual([long, narrow]);
});

test('a countdown of 14 days changes once a day, then once an hour, and ticks only in its last hour', () => {
  const readings = [];
  let seconds = 14 * 24 * HOUR;
  for (; seconds >= HOUR; seconds = nextReading(seconds)) readings.push(formatDuration(seconds));
  expect(readings).toHaveLength(13 + 47);
  expect(new Set(readings).size).toBe(readings.length);
  expect([seconds, nextReading(seconds)]).toEqual([HOUR - 1, HOUR - 2]);
});
