import type { Game } from '@three-skulls/shared/engine/game';
import type { Report, SeatReport } from '@three-skulls/shared/engine/simulation';
import type { Interval } from '@three-skulls/shared/engine/statistics';

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
export const CLEAR_LINE = '\r\u001b[K';

/** Draws a bar on a terminal as matches are played, and wipes it after the last. Anywhere else it is silent. */
export function progressBar(
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
  games: number,
): (played: number) => void {
  const startedAt = performance.now();
  let drawnAt = -Infinity;
  return (played) => {
    const now = performance.now();
    if (!stream.isTTY || (played < games && now - drawnAt < REDRAW_MS)) return;
    drawnAt = now;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * played) / games)).padEnd(BAR_WIDTH, '░');
    const secondsLeft = Math.ceil((((now - startedAt) / played) * (games - played)) / 1000);
    stream.write(`${CLEAR_LINE}${bar} ${played}/${games}, ${secondsLeft} s left`);
    if (played === games) stream.write(CLEAR_LINE);
  };
}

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
