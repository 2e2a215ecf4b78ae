import type { BotLevel } from '@three-skulls/shared/engine/bots';

/** The levels that people are offered. `random` is for simulations. */
export const OFFERED_LEVELS = ['easy', 'normal', 'hard'] as const satisfies readonly BotLevel[];

/** A match against bots, asked for on the home page and started once its table is open. */
export interface QuickStart {
  readonly bots: number;
  readonly level: BotLevel;
  readonly guided: boolean;
}

const wishes = new Map<string, QuickStart>();

export function wishForQuickStart(code: string, wish: QuickStart): void {
  wishes.set(code, wish);
}

/** Gives the wish once, so that coming back to the table adds no more bots. */
export function takeQuickStart(code: string): QuickStart | undefined {
  const wish = wishes.get(code);
  wishes.delete(code);
  return wish;
}
