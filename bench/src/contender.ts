import type { Rules } from '@three-skulls/shared/engine/game';
import type { Random } from '@three-skulls/shared/engine/random';
import { skullKing } from '@three-skulls/shared/games/skull-king/game';
import type { Program } from './server-process';

export const SEATS = 4;
export const GAME = skullKing.id;
export const RULES: Rules = skullKing.rules(skullKing.rulesVersion, skullKing.options.parse({}));
/** Ten rounds of bids, and 55 tricks. */
export const MOVES_IN_A_MATCH = SEATS * (10 + 55);

/** Four sockets at one match of Skull King. */
export interface BenchTable {
  /** Makes a random legal move, and resolves when the last of the four has it. A match that has ended is replaced first. */
  move(random: Random): Promise<void>;
  close(): void;
}

export interface Contender {
  readonly program: Program;
  seatTable(url: string): Promise<BenchTable>;
}

/** Lets a table wait for a condition that its sockets' events may have made true. */
export class Waiter {
  private pending: { readonly holds: () => boolean; readonly resolve: () => void } | null = null;

  readonly check = (): void => {
    if (!this.pending?.holds()) return;
    this.pending.resolve();
    this.pending = null;
  };

  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.pending = { holds, resolve };
      this.check();
    });
  }
}
