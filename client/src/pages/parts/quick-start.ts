import type { BotLevel } from '@three-skulls/shared/engine/bots';

/** The levels that people are offered. `random` is for simulations. */
export const OFFERED_LEVELS = ['easy', 'normal', 'hard'] as const satisfies readonly BotLevel[];

/** A match against bots, asked for on the home page and started once its table is open. */
export interface QuickStart {
  readonly bots: number;
  readonly level: BotLevel;
  readonly guided: boolean;
}

const pending = new Map<string, QuickStart>();

export function requestQuickStart(code: string, quickStart: QuickStart): void {
  pending.set(code, quickStart);
}

/** Returns the request only once, so that coming back to the table adds no more bots. */
export function takeQuickStart(code: string): QuickStart | undefined {
  const quickStart = pending.get(code);
  pending.delete(code);
  return quickStart;
}
