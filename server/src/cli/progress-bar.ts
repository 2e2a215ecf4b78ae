const BAR_WIDTH = 30;
const REDRAW_MS = 100;
export const CLEAR_LINE = '\r\u001b[K';

/** Draws a bar on a terminal as the work goes on, and wipes it at the end. Anywhere else it is silent. */
export function progressBar(
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
  total: number,
): (done: number) => void {
  const startedAt = performance.now();
  let drawnAt = -Infinity;
  return (done) => {
    const now = performance.now();
    if (!stream.isTTY || (done < total && now - drawnAt < REDRAW_MS)) return;
    drawnAt = now;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    const secondsLeft = Math.ceil((((now - startedAt) / done) * (total - done)) / 1000);
    stream.write(`${CLEAR_LINE}${bar} ${done}/${total}, ${secondsLeft} s left`);
    if (done === total) stream.write(CLEAR_LINE);
  };
}
