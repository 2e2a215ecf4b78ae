import type { Viewer } from '../engine/game';
import type { TurnStatus } from '../protocol/http';
import { hasQueuedMove } from './answers';
import { countdownOf } from './clocks';
import { botTurns, dueAt } from './deadlines';
import { botFor, seatsOf } from './seats';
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
  const { stored, live, clocks } = table;
  if (!live || !isSlow(stored) || !isMatchRunning(stored)) return null;
  const awaited = seatsOf(stored).flatMap((held, seat) => {
    // A question put out of turn answers itself, so nobody is called to it.
    if (!live.match.prompts[seat] || live.interrupts[seat] || botFor(table, held) || hasQueuedMove(table, seat))
      return [];
    return [{ seat, endsAt: countdownOf(table, seat)?.endsAt ?? null }];
  });
  return { dueAt: nextEventAt(table), clocks, awaited: stored.match?.paused ? [] : awaited };
}

export function turnStatusOf(schedule: SavedSchedule | null, viewer: Viewer, now: number): TurnStatus {
  const awaited = schedule?.awaited.find(({ seat }) => seat === viewer);
  if (!schedule || !awaited) return { yourMove: false, msLeft: null };
  return {
    yourMove: true,
    msLeft: awaited.endsAt === null ? null : Math.max(0, awaited.endsAt + schedule.delayMs - now),
  };
}
