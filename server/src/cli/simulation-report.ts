import type { Game } from '@three-skulls/shared/engine/game';
import type { Report, SeatReport } from '@three-skulls/shared/engine/simulation';
import type { Interval } from '@three-skulls/shared/engine/statistics';

export function formatReport(game: Game, report: Report): string {
  const { games, finished, stalled, endings, decisionsPerSecond, seats } = report;
  const counts = Object.entries(endings).map(([name, count]) => `${name} ${count} (${percent(count / games)})`);
  const columns = [
    column('Bot', seats, ({ bot }) => bot),
    column('Wins', seats, (seat) => estimate(seat.winShare, seat.winInterval, percent)),
    column('Mean score', seats, (seat) => estimate(seat.meanScore, seat.scoreInterval, (score) => score.toFixed(1))),
    ...(game.measures ?? []).map(({ id, heading }) =>
      column(heading, seats, (seat) => estimate(seat[`${id}Hit`] ?? null, seat[`${id}Interval`] ?? null, percent)),
    ),
    column('Thinks (p95)', seats, (seat) => estimate(seat.thinkP95Ms, null, (ms) => `${ms.toFixed(2)} ms`)),
  ].filter((cells) => cells.length > 0);
  const rows = Array.from({ length: seats.length + 1 }, (_, row) => columns.map((cells) => cells[row]).join('   '));
  return [
    `${game.id}: ${finished} of ${games} matches finished, ${stalled} stalled`,
    '',
    ...rows.map((row) => row.trimEnd()),
    '',
    `Endings: ${counts.join(', ')}`,
    `${decisionsPerSecond.toLocaleString('en')} decisions a second. Times are CPU time; brackets hold 95% intervals.`,
  ].join('\n');
}

/** Padded cells under a heading, or none where the game has no such figure. */
function column(heading: string, seats: readonly SeatReport[], cellOf: (seat: SeatReport) => string): string[] {
  const cells = seats.map(cellOf);
  if (cells.every((cell) => cell === '')) return [];
  const width = Math.max(heading.length, ...cells.map((cell) => cell.length));
  return [heading, ...cells].map((cell) => cell.padEnd(width));
}

function estimate(value: number | null, interval: Interval | null, format: (value: number) => string): string {
  if (value === null) return '';
  return interval === null ? format(value) : `${format(value)} (${interval.map(format).join(' to ')})`;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
