import { range } from '@three-skulls/shared/engine/lists';

/** Does `count` jobs, at most `atOnce` at a time. */
export async function runConcurrently<Outcome>(
  count: number,
  atOnce: number,
  job: (index: number) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let started = 0;
  async function worker(): Promise<void> {
    while (started < count) {
      const index = started++;
      outcomes[index] = await job(index);
    }
  }
  await Promise.all(range(atOnce).map(worker));
  return outcomes;
}
