import type { Logger } from 'pino';
import type { BotPool } from '../bots/pool';
import type { TableLimits } from '../settings';
import type { TableStore } from '../store/store';

/** What tables report for the metrics. */
export interface TableMeter {
  /** A decision was stored and shown, this many seconds after its turn in the queue began. */
  decided(game: string, seconds: number): void;
  matchEnded(game: string, status: string): void;
  refused(code: string): void;
}

/** What a table needs from the process around it. */
export interface TableServices {
  readonly store: TableStore;
  readonly bots: BotPool;
  readonly log: Logger;
  readonly meter: TableMeter;
  readonly limits: TableLimits;
}
