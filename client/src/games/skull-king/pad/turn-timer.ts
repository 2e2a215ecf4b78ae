import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';

export const TURN_LENGTHS = [15, 30, 45, 60, 90, 120] as const;

/** Stores timestamps, not a running count, so it survives a locked screen or a refresh. Times are in milliseconds. */
export interface TurnTimer {
  readonly turnSeconds: number;
  /** By seat, not counting the turn under way. */
  readonly spent: readonly number[];
  readonly turn: {
    readonly seat: Seat;
    /** Used before the last pause. */
    readonly used: number;
    /** `null` while paused. */
    readonly since: number | null;
  } | null;
}

export function freshTimer(seats: number, turnSeconds = 30): TurnTimer {
  return { turnSeconds, spent: range(seats).map(() => 0), turn: null };
}

export function usedInTurn({ turn }: TurnTimer, now: number): number {
  if (!turn) return 0;
  return turn.used + (turn.since === null ? 0 : Math.max(0, now - turn.since));
}

/** By seat, with the turn under way. */
export function spentBy(timer: TurnTimer, now: number): number[] {
  return timer.spent.map((spent, seat) => spent + (seat === timer.turn?.seat ? usedInTurn(timer, now) : 0));
}

/** Ends the turn under way and starts this seat's. `null` stops the timer. */
export function passTo(timer: TurnTimer, seat: Seat | null, now: number): TurnTimer {
  return { ...timer, spent: spentBy(timer, now), turn: seat === null ? null : { seat, used: 0, since: now } };
}

export function withPause(timer: TurnTimer, paused: boolean, now: number): TurnTimer {
  const { turn } = timer;
  return turn ? { ...timer, turn: { ...turn, used: usedInTurn(timer, now), since: paused ? null : now } } : timer;
}
