import type { Seat } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { Countdown, Pause } from '../protocol/table';
import { FORCED_SHARE_OF_CLOCK, forcedMoveDelay, USUAL_MS, wantsForcedMoves, withThinkingTime } from './forced-moves';
import type { LiveMatch } from './live-match';
import { requirePerson } from './people';
import { awaySince, isActive, isAnyoneHere, isHere, presenceOf } from './presence';
import { botFor, hasHumanRival, holderOf, seatsOf } from './seats';
import { isDeserted, isSlow } from './slow';
import type { StoredSeat } from './stored';
import { isMatchRunning, type Context, type Table } from './table';

/** A player whose bank is empty still gets this long for each decision. */
const EMPTY_BANK_MS = 5000;
/** One whose bank the host has just cut gets this long for the decision in hand. */
const BANK_NOTICE_MS = 30_000;
/** Someone who is further behind than this has skipped ahead, or is not watching. */
const MAX_BACKLOG_MS = 4000;
const BOT_DELAY_MS = { min: 600, max: 1300 };

/** Times the open prompts. Only a slow table's are stored: at any other, waking starts them afresh. */
export interface Clocks {
  /** By seat. */
  readonly timers: readonly (PromptTimer | null)[];
  /** When a screen will have acted out the match as far as this step. */
  readonly watched: { readonly step: number; readonly at: number };
  readonly running: boolean;
  /** When they last started or stopped. */
  readonly since: number;
  /** By seat, for those whose forced moves are made for them: how long their latest choices took. */
  readonly thinkingMs?: Readonly<Record<Seat, readonly number[]>>;
}

interface PromptTimer {
  readonly matchId: string;
  readonly openedAt: number;
  /** `null` where there is no limit. */
  readonly allowedMs: number | null;
  /** Drawn before any card is looked at, so that a bot's delay says nothing of its hand. */
  readonly botDelayMs: number;
  /** It starts once the last move has been watched, and is put back by the length of any pause. */
  readonly startsAt: number;
  readonly reminded?: boolean;
  /** For a prompt with one answer: how long to wait before giving it, if its person wants that. */
  readonly forcedDelayMs?: number;
  /** Takes the place of that wait while its person is away from a slow table. */
  readonly awayDelayMs?: number;
  /** A choice, put to this seat alone. */
  readonly isTurn?: boolean;
}

export const STOPPED_CLOCKS: Clocks = { timers: [], watched: { step: -1, at: 0 }, running: false, since: 0 };

/** Why the match stands still, if it does. With no person left playing, bots play on for whoever is watching. */
export function pauseOf({ stored, presence, storeFailed }: Table): Pause | null {
  if (storeFailed) return 'store';
  if (!isMatchRunning(stored)) return null;
  if (stored.match?.paused) return 'host';
  if (isSlow(stored)) return isDeserted(stored) ? 'empty' : null;
  const seats = seatsOf(stored);
  if (seats.some(({ personId, resigned }) => !resigned && isActive(presence, personId))) return null;
  const awaited = seats.some(({ personId, resigned }) => !resigned && !requirePerson(stored, personId).bot);
  return awaited || !isAnyoneHere(presence) ? 'empty' : null;
}

/** Starts a timer for each new prompt, and stops or restarts them all as the match pauses or goes on. */
export function followClocks(table: Table, context: Context): Table {
  const { stored, live } = table;
  if (live === null || !isMatchRunning(stored)) return { ...table, clocks: STOPPED_CLOCKS };
  const running = pauseOf(table) === null;
  const clocks = startOrStop(table.clocks, running, context.now);
  // For stopped clocks it is still the moment at which they stopped.
  const now = running ? context.now : clocks.since;
  const { step, prompts } = live.match;
  const watched = clocks.watched.step === step ? clocks.watched : { step, at: watchedAt(table, live, now) };
  const timed = { ...table, clocks: { ...clocks, watched, ...withLastChoice(table, live, now) } };
  const timers = prompts.map(
    (prompt, seat) => prompt && timerFor(timed, live, seat, prompt.openedAt, { ...context, now }),
  );
  return { ...table, clocks: { ...timed.clocks, timers } };
}

/** Notes how long the last decision took, if it was a choice by someone whose forced moves must pass for choices. */
function withLastChoice(table: Table, { match }: LiveMatch, now: number): Pick<Clocks, 'thinkingMs'> | null {
  const { timers, thinkingMs } = table.clocks;
  const seat = timers.findIndex((timer, at) => timer?.isTurn && timer.openedAt !== match.prompts[at]?.openedAt);
  const timer = timers[seat];
  if (!timer || !wantsForcedMoves(table, seat)) return null;
  return { thinkingMs: { ...thinkingMs, [seat]: withThinkingTime(thinkingMs?.[seat] ?? [], now - timer.startsAt) } };
}

export function delayClocks(clocks: Clocks, ms: number): Clocks {
  return { ...clocks, timers: clocks.timers.map((timer) => timer && { ...timer, startsAt: timer.startsAt + ms }) };
}

function startOrStop(clocks: Clocks, running: boolean, now: number): Clocks {
  if (clocks.running === running && clocks !== STOPPED_CLOCKS) return clocks;
  return { ...(running ? delayClocks(clocks, now - clocks.since) : clocks), running, since: now };
}

/** Pauses are for people's eyes, so a table that nobody is at has none. */
function isPaced({ stored, presence }: Table): boolean {
  if (stored.match?.skipped) return false;
  return stored.settings.pace === 'normal' || (isSlow(stored) && isAnyoneHere(presence));
}

/** A screen acts steps out in order, so a step that came quickly is seen only after those before it. */
function watchedAt(table: Table, live: LiveMatch, now: number): number {
  if (!isPaced(table)) return now;
  const backlogMs = Math.min(Math.max(0, table.clocks.watched.at - now), MAX_BACKLOG_MS);
  return now + backlogMs + Math.round(live.secondsToWatch * 1000);
}

function timerFor(table: Table, live: LiveMatch, seat: Seat, openedAt: number, { now, random }: Context): PromptTimer {
  const { stored, clocks } = table;
  const matchId = live.info.id;
  const allowedMs = allowedMsOf(table, live, seat);
  const timer = clocks.timers[seat];
  // Moving and undoing must not buy time. A bank has been charged already.
  const isRethinking = live.rethinking === seat && stored.settings.clock.mode === 'decision';
  if (timer?.matchId !== matchId || (timer.openedAt !== openedAt && !isRethinking)) {
    const { min, max } = live.match.rules.botDelayMs ?? BOT_DELAY_MS;
    const delay = isPaced(table) ? min + random.below(max - min) : 0;
    const startsAt = Math.max(now, clocks.watched.at);
    return { matchId, openedAt, allowedMs, botDelayMs: delay, startsAt, ...kindOfPrompt(table, live, seat, random) };
  }
  const { startsAt } = timer;
  // A new limit brings a new reminder.
  const kept =
    allowedMs === timer.allowedMs ? { ...timer, openedAt } : { ...timer, openedAt, allowedMs, reminded: false };
  // A limit that is new, or shorter, runs from now: the time that was taken under the old one is not held against them.
  const isStricter = allowedMs !== null && allowedMs < (timer.allowedMs ?? Infinity);
  if (!isStricter) return kept;
  const { mode, seconds } = stored.settings.clock;
  const noticeMs = mode === 'bank' && !live.interrupts[seat] ? Math.min(seconds * 1000, BANK_NOTICE_MS) : 0;
  return { ...kept, startsAt: Math.max(startsAt, now, now + noticeMs - allowedMs) };
}

function kindOfPrompt(
  table: Table,
  { match, interrupts }: LiveMatch,
  seat: Seat,
  random: Context['random'],
): Pick<PromptTimer, 'forcedDelayMs' | 'isTurn'> | null {
  if (interrupts[seat] || !isPaced(table)) return null;
  if (match.prompts[seat]?.actions.length === 1)
    return { forcedDelayMs: forcedMoveDelay(table.clocks.thinkingMs?.[seat] ?? [], random) };
  return match.prompts.every((prompt, other) => other === seat || !prompt) ? { isTurn: true } : null;
}

/** When a forced move is made for its player. It comes well before their clock would answer. */
export function forcedMoveAt({ stored, presence, clocks }: Table, seat: Seat): number {
  const timer = clocks.timers[seat];
  if (!timer) return 0;
  const { startsAt, allowedMs, forcedDelayMs, awayDelayMs } = timer;
  const { connected, admittedAt } = presenceOf(presence, holderOf(stored, seat).personId);
  const onReturnMs = Math.max(0, admittedAt - startsAt) + (forcedDelayMs ?? USUAL_MS.min);
  const delayMs = awayDelayMs === undefined ? (forcedDelayMs ?? 0) : connected ? onReturnMs : awayDelayMs;
  return startsAt + Math.min(delayMs, (allowedMs ?? Infinity) * FORCED_SHARE_OF_CLOCK);
}

export function countdownOf({ clocks }: Table, seat: Seat): Countdown | null {
  const timer = clocks.timers[seat];
  if (!timer || timer.allowedMs === null || !clocks.running) return null;
  return { endsAt: timer.startsAt + timer.allowedMs, seconds: Math.ceil(timer.allowedMs / 1000) };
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

/** The time before which nobody may learn that this seat has passed. It counts from when the question can be seen. */
export function concealedUntil({ stored, live, clocks }: Table, seat: Seat): number {
  const seconds = stored.settings.pace === 'instant' ? 0 : (live?.interrupts[seat]?.concealSeconds ?? 0);
  return seconds === 0 ? 0 : (clocks.timers[seat]?.startsAt ?? 0) + seconds * 1000;
}

export function botAnswersAt(table: Table, seat: Seat): number {
  const timer = table.clocks.timers[seat];
  return timer ? Math.max(timer.startsAt + timer.botDelayMs, concealedUntil(table, seat)) : 0;
}

/** When a bot will stand in for an absent person. The grace runs only while the match does. */
export function graceEndOf(table: Table, held: StoredSeat): number | null {
  const { stored, presence, clocks } = table;
  if (!clocks.running || isSlow(stored) || isHere(presence, held.personId) || botFor(table, held)) return null;
  return Math.max(awaySince(presence, held.personId), clocks.since) + stored.settings.graceSeconds * 1000;
}

/** An interrupt has a countdown whoever answers it, unless it keeps nobody waiting. Other clocks are for people only. */
function allowedMsOf(table: Table, live: LiveMatch, seat: Seat): number | null {
  const interrupt = live.interrupts[seat];
  if (interrupt)
    return wouldHoldUp(table, seat) ? interrupt.seconds * table.stored.settings.interruptScale * 1000 : null;
  const { mode, seconds } = table.stored.settings.clock;
  if (mode === 'off' || botFor(table, holderOf(table.stored, seat))) return null;
  const bankMs = bankMsOf(table, live, seat);
  return bankMs === null ? seconds * 1000 : Math.max(bankMs, Math.min(EMPTY_BANK_MS, seconds * 1000));
}

/** At a slow table those who are away are waiting too, and someone who is away relies on their standing answer. */
function wouldHoldUp({ stored, presence }: Table, seat: Seat): boolean {
  if (isSlow(stored)) return hasHumanRival(stored, seat) || !isHere(presence, holderOf(stored, seat).personId);
  return seatsOf(stored).some((held, other) => other !== seat && !held.resigned && isHere(presence, held.personId));
}
