import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Context, Limits } from '@three-skulls/shared/table/table';
import type { Logger } from 'pino';
import type { BotPool, BotPoolSettings } from '../bots/pool';
import type { PackReader } from '../packs/reader';
import type { PushSender } from '../push';
import type { TableLimits } from '../settings';
import type { TableStore } from '../store/store';

/** What tables report for the metrics. */
export interface TableMeter {
  /** A decision was stored and shown, this many seconds after its turn in the queue began. */
  decided(game: string, seconds: number): void;
  matchEnded(game: string, status: string): void;
  readonly searched: BotPoolSettings['count'];
  refused(code: string): void;
}

/** What a table needs from the process around it. */
export interface TableServices {
  readonly store: TableStore;
  readonly bots: BotPool;
  readonly packs: PackReader;
  readonly push: PushSender;
  readonly log: Logger;
  readonly meter: TableMeter;
  readonly limits: TableLimits;
}

const SECURE_RANDOM = { below: (bound: number) => randomInt(bound) };

/** The real time and real chance, which the rules of a table are handed. */
export function contextNow(limits: Limits): Context {
  return { now: Date.now(), random: SECURE_RANDOM, limits };
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
