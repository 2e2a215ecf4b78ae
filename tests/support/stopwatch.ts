/** Waits for something, and with SHOW_TIMES set prints how long that took. No test depends on the figure. */
export async function timed<Value>(label: string, waiting: Promise<Value>) {
  const began = performance.now();
  const value = await waiting;
  if (process.env.SHOW_TIMES) process.stderr.write(`${label}: ${((performance.now() - began) / 1000).toFixed(1)} s\n`);
  return value;
}
