import { availableParallelism } from 'node:os';
import type { Advice, Question } from '@three-skulls/shared/engine/bots';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';

export interface AdviceRequest {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: unknown;
  readonly question: Question;
  /** The same seed and effort give the same advice. */
  readonly seed: number;
}

/** What a worker is sent. `effort` is the share of a full search to make. */
export interface SearchTask extends AdviceRequest {
  readonly effort: number;
  readonly purpose: Asker['purpose'];
}

export interface Asker {
  /** Tables take turns, so one with many Hard bots does not hold up the rest. */
  readonly table: string;
  /** A person is waiting for a hint, so it goes first. */
  readonly purpose: 'move' | 'hint';
}

export type SearchOutcome = 'full' | 'shortened' | 'dropped';

export interface BotPool {
  /** Hard's advice, or `null` when it did not come in time or its worker died. Never rejects. */
  advise(request: AdviceRequest, asker: Asker): Promise<Advice | null>;
  close(): Promise<void>;
}

export interface BotPoolSettings {
  /** The built `worker.ts`, as a path or a file URL. */
  readonly workerFile: string | URL;
  readonly log: Logger;
  readonly count: (purpose: Asker['purpose'], outcome: SearchOutcome) => void;
  readonly threads?: number;
  /** For waiting in line, and then afresh for searching. */
  readonly deadlineMs?: number;
}

interface Job {
  readonly request: AdviceRequest;
  readonly asker: Asker;
  /** Searches are made in rounds, in each of which a table has one. */
  readonly round: number;
  readonly stop: AbortController;
  readonly timer: NodeJS.Timeout;
  finish(advice: Advice | null, outcome: SearchOutcome): void;
}

const MAX_THREADS = 4;
/** A search takes a tenth of a second or so, so a line this long is still answered within a bot's usual pause. */
const FULL_SEARCHES_PER_THREAD = 6;
const MIN_EFFORT = 1 / 8;
const DEFAULT_DEADLINE_MS = 10_000;
const IDLE_THREAD_MS = 5 * 60_000;
const THREAD_HEAP_MB = 256;

export function createBotPool(settings: BotPoolSettings): BotPool {
  const { workerFile, log, count, threads = spareCores(), deadlineMs = DEFAULT_DEADLINE_MS } = settings;
  const [waiting, running] = [new Set<Job>(), new Set<Job>()];
  let pool: Piscina<SearchTask, Advice> | null = null;
  let round = 0;
  let closed = false;

  function startPool(): Piscina<SearchTask, Advice> {
    const started = new Piscina<SearchTask, Advice>({
      filename: workerFile.toString(),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_THREAD_MS,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    // A worker that dies before it is given a search rejects no promise, so that search would wait in vain.
    return started.on('error', (error: unknown) => {
      log.warn({ err: error }, 'A bot worker failed');
      for (const job of running) job.stop.abort();
    });
  }

  async function runNext(): Promise<void> {
    const job = running.size < threads ? firstInLine(waiting) : undefined;
    if (!job) return;
    const share = (threads * FULL_SEARCHES_PER_THREAD) / waiting.size;
    const effort = job.asker.purpose === 'hint' ? 1 : Math.min(1, Math.max(MIN_EFFORT, share));
    if (job.asker.purpose === 'move') round = job.round;
    waiting.delete(job);
    running.add(job);
    // Stopping a search costs its thread, so one that waited long must not be stopped as soon as it starts.
    job.timer.refresh();
    try {
      pool ??= startPool();
      // Aborting a running search ends its thread, so even an endless loop frees its place.
      const advice = await pool.run(
        { ...job.request, effort, purpose: job.asker.purpose },
        { signal: job.stop.signal },
      );
      job.finish(advice, effort < 1 ? 'shortened' : 'full');
    } catch (error) {
      if (!closed) log.warn({ err: error, game: job.request.game }, 'A search gave no answer, so Normal plays instead');
      job.finish(null, 'dropped');
    }
    running.delete(job);
    void runNext();
  }

  function giveUp(job: Job): void {
    if (waiting.delete(job)) job.finish(null, 'dropped');
    else job.stop.abort();
  }

  return {
    advise: (request, asker) =>
      new Promise((resolve) => {
        if (closed) return resolve(null);
        const timer = setTimeout(() => giveUp(job), deadlineMs);
        const finish: Job['finish'] = (advice, outcome) => {
          clearTimeout(timer);
          count(asker.purpose, outcome);
          resolve(advice);
        };
        const booked = [...waiting].flatMap((other) => (other.asker.table === asker.table ? [other.round] : []));
        const job: Job = {
          request,
          asker,
          round: Math.max(round, ...booked) + 1,
          stop: new AbortController(),
          timer,
          finish,
        };
        waiting.add(job);
        void runNext();
      }),

    async close() {
      closed = true;
      waiting.forEach(giveUp);
      await pool?.destroy();
    },
  };
}

/** A set keeps the order of arrival, which settles ties. */
function firstInLine(waiting: ReadonlySet<Job>): Job | undefined {
  const placeOf = ({ asker, round }: Job): number => (asker.purpose === 'hint' ? -1 : round);
  return [...waiting].sort((one, other) => placeOf(one) - placeOf(other))[0];
}

/** One core is left for the tables themselves. */
function spareCores(): number {
  return Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1));
}
