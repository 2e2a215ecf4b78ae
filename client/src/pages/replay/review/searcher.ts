import type { Replay } from '@three-skulls/shared/engine/verification';
import { wrap, type Remote } from 'comlink';
import type { SearchesFor } from './worker';

type Searches = Remote<ReturnType<SearchesFor>>;

/** One match's searches, in a thread of their own. They are made one at a time, in the order asked. */
export interface Searcher {
  /** Rejects if the worker could not be fetched, or has failed. */
  ask<Answer>(job: (searches: Searches) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function startSearcher({ record, options }: Replay): Searcher {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Error('The review’s worker failed.'))),
  );
  // Whoever asks next reports it.
  failure.catch(() => undefined);
  const searches = wrap<SearchesFor>(worker)(record.game, record.rulesVersion, options);
  return { ask: (job) => Promise.race([failure, searches.then(job)]), stop: () => worker.terminate() };
}
