import { readPackAhead, type OptionsReading, type OptionsSource } from '@three-skulls/shared/table/rulesets';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';

const IDLE_THREAD_MS = 60_000;

/** Reads people's content packs in a thread of its own. One takes a tenth of a second, which every table would feel. */
export interface PackReader {
  /** Call it before the options are given to a table. It does nothing unless they hold a pack, and never rejects. */
  readAhead(source: OptionsSource): Promise<void>;
  close(): Promise<void>;
}

export function createPackReader(workerFile: URL, log: Logger): PackReader {
  const warn = (error: unknown): void => log.warn({ err: error }, 'A pack could not be read in its own thread');
  const pool = new Piscina<OptionsSource, OptionsReading>({
    filename: workerFile.toString(),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
  }).on('error', warn);
  return {
    readAhead: (source) => readPackAhead(source, () => pool.run(source)).catch(warn),
    close: () => pool.destroy(),
  };
}
