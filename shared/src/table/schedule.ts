import type { Viewer } from '../engine/game';
import type { TurnStatus } from '../protocol/http';
import { awaitedSeats } from './answers';
import { countdownOf } from './clocks';
import { botTurns, dueAt } from './deadlines';
import { isSlow } from './slow';
import type { SavedSchedule, Schedule } from './stored';
import { isMatchRunning, type Table } from './table';

/** When the table next has something to do, a bot's move included. */
function nextEventAt(table: Table): number | null {
  const times = [dueAt(table), ...botTurns(table).map(({ at }) => at)].filter((time) => time !== null);
  return times.length === 0 ? null : Math.min(...times);
}

/** What the store must hold for a slow match to go on unloaded. `null` for any other table. */
export function scheduleOf(table: Table): Schedule | null {
  const { stored, clocks } = table;
  if (!isSlow(stored) || !isMatchRunning(stored)) return null;
  const awaited = awaitedSeats(table).map((seat) => ({ seat, endsAt: countdownOf(table, seat)?.endsAt ?? null }));
  return { dueAt: nextEventAt(table), clocks, awaited };
}

export function turnStatusOf(schedule: SavedSchedule | null, viewer: Viewer, now: number): TurnStatus {
  const awaited = schedule?.awaited.find(({ seat }) => seat === viewer);
  if (!schedule || !awaited) return { yourMove: false, msLeft: null };
  return {
    yourMove: true,
    msLeft: awaited.endsAt === null ? null : Math.max(0, awaited.endsAt + schedule.delayMs - now),
  };
}
