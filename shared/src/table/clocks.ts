import type { Seat } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { Countdown, Pause } from '../protocol/table';
import type { LiveMatch } from './live-match';
import { requirePerson } from './people';
import { awaySince, isActive, isAnyoneHere, isHere } from './presence';
import { botFor, holderOf, seatsOf } from './seats';
import type { StoredSeat } from './stored';
import { isMatchRunning, type Context, type Table } from './table';

/** A player whose bank is empty still gets this long for each decision. */
const EMPTY_BANK_MS = 5000;
const BOT_DELAY_MS = { min: 600, max: 1300 };

/** Times the open prompts. Clocks are not stored, so that downtime costs nobody any time. */
export interface Clocks {
  /** By seat. */
  readonly timers: readonly (PromptTimer | null)[];
  readonly running: boolean;
  /** When they last started or stopped. */
  readonly since: number;
}

interface PromptTimer {
  readonly matchId: string;
  readonly openedAt: number;
  readonly askedAt: number;
  /** Drawn before any card is looked at, so that a bot's delay says nothing of its hand. */
  readonly botDelayMs: number;
  /** It starts once the last move has been watched, and is put back by the length of any pause. */
  readonly startsAt: number;
}

export const STOPPED_CLOCKS: Clocks = { timers: [], running: false, since: 0 };

/** Why the match stands still, if it does. With no person left playing, bots play on for whoever is watching. */
export function pauseOf({ stored, presence, storeFailed }: Table): Pause | null {
  if (storeFailed) return 'store';
  if (!isMatchRunning(stored)) return null;
  if (stored.match?.paused) return 'host';
  const seats = seatsOf(stored);
  if (seats.some(({ personId, resigned }) => !resigned && isActive(presence, personId))) return null;
  const awaited = seats.some(({ personId, resigned }) => !resigned && !requirePerson(stored, personId).bot);
  return awaited || !isAnyoneHere(presence) ? 'empty' : null;
}

/** Starts a timer for each new prompt, and stops or restarts them all as the match pauses or goes on. */
export function followClocks(table: Table, { now, random }: Context): Table {
  const { stored, live, clocks } = table;
  if (live === null || !isMatchRunning(stored)) return { ...table, clocks: STOPPED_CLOCKS };
  const paced = stored.settings.pace === 'normal';
  const timers = live.match.prompts.map((prompt, seat): PromptTimer | null => {
    const timer = clocks.timers[seat];
    if (!prompt) return null;
    if (timer?.matchId === live.info.id && timer.openedAt === prompt.openedAt) {
      return clocks.running ? timer : { ...timer, startsAt: timer.startsAt + now - clocks.since };
    }
    // Moving and undoing must not buy time. A bank has been charged already.
    if (timer && live.rethinking === seat && stored.settings.clock.mode === 'decision') {
      return { ...timer, openedAt: prompt.openedAt };
    }
    return {
      matchId: live.info.id,
      openedAt: prompt.openedAt,
      askedAt: now,
      botDelayMs: paced ? BOT_DELAY_MS.min + random.below(BOT_DELAY_MS.max - BOT_DELAY_MS.min) : 0,
      startsAt: paced ? now + Math.round(live.secondsToWatch * 1000) : now,
    };
  });
  const running = pauseOf(table) === null;
  return { ...table, clocks: { timers, running, since: running && clocks.running ? clocks.since : now } };
}

/** An interrupt shows its countdown whoever answers it. Other clocks are for people only. */
export function countdownOf(table: Table, seat: Seat): Countdown | null {
  const timer = table.clocks.timers[seat];
  if (!timer || !table.live || !table.clocks.running) return null;
  const allowedMs = allowedMsOf(table, table.live, seat);
  return allowedMs === null ? null : { endsAt: timer.startsAt + allowedMs, seconds: Math.ceil(allowedMs / 1000) };
}

export function bankMsOf({ stored }: Table, live: LiveMatch, seat: Seat): number | null {
  const { mode, seconds } = stored.settings.clock;
  return mode === 'bank' ? Math.max(0, seconds * 1000 - itemAt(live.clockMsUsed, seat)) : null;
}

/** What answering now would take out of the seat's bank. */
export function bankChargeOf({ stored, live, clocks }: Table, seat: Seat, now: number): number {
  const timer = clocks.timers[seat];
  if (!timer || stored.settings.clock.mode !== 'bank' || live?.interrupts[seat]) return 0;
  return Math.max(0, now - timer.startsAt);
}

/** The time before which nobody may learn that this seat has passed. */
export function concealedUntil({ stored, live, clocks }: Table, seat: Seat): number {
  const seconds = stored.settings.pace === 'normal' ? (live?.interrupts[seat]?.concealSeconds ?? 0) : 0;
  return (clocks.timers[seat]?.askedAt ?? 0) + seconds * 1000;
}

export function botAnswersAt(table: Table, seat: Seat): number {
  const timer = table.clocks.timers[seat];
  return timer ? Math.max(timer.startsAt + timer.botDelayMs, concealedUntil(table, seat)) : 0;
}

/** When a bot will stand in for an absent person. The grace runs only while the match does. */
export function graceEndOf(table: Table, held: StoredSeat): number | null {
  const { stored, presence, clocks } = table;
  if (!clocks.running || isHere(presence, held.personId) || botFor(table, held)) return null;
  return Math.max(awaySince(presence, held.personId), clocks.since) + stored.settings.graceSeconds * 1000;
}

function allowedMsOf(table: Table, live: LiveMatch, seat: Seat): number | null {
  const interrupt = live.interrupts[seat];
  if (interrupt) return interrupt.seconds * 1000;
  const { mode, seconds } = table.stored.settings.clock;
  if (mode === 'off' || botFor(table, holderOf(table.stored, seat))) return null;
  const bankMs = bankMsOf(table, live, seat);
  return bankMs === null ? seconds * 1000 : Math.max(bankMs, Math.min(EMPTY_BANK_MS, seconds * 1000));
}
