import { availableParallelism } from 'node:os';
import type { Advice, Question } from '@three-skulls/shared/engine/bots';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';

export interface AdviceRequest {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: unknown;
  readonly question: Question;
  /** The same seed gives the same advice. */
  readonly seed: number;
}

export interface BotPool {
  /** Hard's advice, or `null` when the pool is busy, the search is too slow or its worker died. Never rejects. */
  advise(request: AdviceRequest): Promise<Advice | null>;
  close(): Promise<void>;
}

export interface BotPoolSettings {
  /** The built `worker.ts`, as a path or a file URL. */
  readonly workerFile: string | URL;
  readonly log: Logger;
  readonly threads?: number;
  /** For waiting and searching together. */
  readonly deadlineMs?: number;
}

const MAX_THREADS = 4;
/** A search takes a tenth of a second or so, so the last in line is still answered within a bot's usual pause. */
const REQUESTS_PER_THREAD = 6;
const DEFAULT_DEADLINE_MS = 5000;
const IDLE_THREAD_MS = 5 * 60_000;
const THREAD_HEAP_MB = 256;

export function createBotPool(settings: BotPoolSettings): BotPool {
  const { workerFile, log, threads = spareCores(), deadlineMs = DEFAULT_DEADLINE_MS } = settings;
  let pool: Piscina<AdviceRequest, Advice> | null = null;
  const searches = new Set<AbortController>();
  let closed = false;

  function startPool(): Piscina<AdviceRequest, Advice> {
    const started = new Piscina<AdviceRequest, Advice>({
      filename: workerFile.toString(),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_THREAD_MS,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    // A worker that dies before it is given a search rejects no promise, so those in line would wait in vain.
    return started.on('error', (error: unknown) => {
      log.warn({ err: error }, 'A bot worker failed');
      for (const search of searches) search.abort();
    });
  }

  return {
    async advise(request) {
      if (closed || searches.size >= threads * REQUESTS_PER_THREAD) return null;
      // Aborting a running search ends its thread, so even an endless loop frees its place.
      const search = new AbortController();
      searches.add(search);
      const timer = setTimeout(() => search.abort(), deadlineMs);
      try {
        pool ??= startPool();
        return await pool.run(request, { signal: search.signal });
      } catch (error) {
        if (!closed) log.warn({ err: error, game: request.game }, 'A search gave no answer, so Normal plays instead');
        return null;
      } finally {
        clearTimeout(timer);
        searches.delete(search);
      }
    },

    async close() {
      closed = true;
      await pool?.destroy();
    },
  };
}

/** One core is left for the tables themselves. */
function spareCores(): number {
  return Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1));
}
