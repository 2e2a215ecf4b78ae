import { randomInt } from 'node:crypto';
import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Pause } from '@three-skulls/shared/protocol/table';
import type { StoredSeat } from '../store/store';
import { isMatchRunning, type Facts } from './facts';
import type { LiveMatch } from './live-match';
import { requirePerson } from './people';
import { autopilotOf, holderOf, seatsOf } from './seats';

/** A player whose bank is empty still gets this long for each decision. */
const EMPTY_BANK_MS = 5000;
const BOT_MOMENT_MS = { least: 600, most: 1300 };

/** The time that one open prompt has taken. */
interface Wait {
  readonly matchId: string;
  readonly openedAt: number;
  readonly askedAt: number;
  /** Drawn before any card is looked at, so that a bot's pause says nothing of its hand. */
  readonly botMomentMs: number;
  /** When the clock would have started, had it never been stopped. It waits for the last move to be watched. */
  startsAt: number;
}

export interface TimeLimit {
  readonly endsAt: number;
  readonly seconds: number;
}

/** Why the match stands still, if it does. With no person left playing, bots play on for whoever is watching. */
export function pauseOf({ table, attendance }: Facts): Pause | null {
  if (!isMatchRunning(table)) return null;
  if (table.match?.paused) return 'host';
  const seats = seatsOf(table);
  if (seats.some(({ personId, resigned }) => !resigned && attendance.isHere(personId))) return null;
  const awaited = seats.some(({ personId, resigned }) => !resigned && !requirePerson(table, personId).bot);
  return awaited || attendance.headcount === 0 ? 'empty' : null;
}

/** Times the open prompts. Clocks live in memory alone, so that downtime costs nobody any. */
export class Clocks {
  private waits: (Wait | null)[] = [];
  private stoppedAt: number | null = Date.now();
  private runningSince = 0;

  get running(): boolean {
    return this.stoppedAt === null;
  }

  /** Brings the clocks into line with the table, after any change. */
  follow({ table, live }: Facts, running: boolean): void {
    const now = Date.now();
    if (this.stoppedAt !== null) {
      for (const wait of this.waits) if (wait) wait.startsAt += now - this.stoppedAt;
      this.runningSince = now;
    }
    this.stoppedAt = running ? null : now;
    if (live === null || !isMatchRunning(table)) {
      this.waits = [];
      return;
    }

    const paced = table.settings.pace === 'normal';
    this.waits = live.match.prompts.map((prompt, seat) => {
      const wait = this.waits[seat];
      if (!prompt) return null;
      if (wait?.matchId === live.info.id && wait.openedAt === prompt.openedAt) return wait;
      return {
        matchId: live.info.id,
        openedAt: prompt.openedAt,
        askedAt: now,
        botMomentMs: paced ? randomInt(BOT_MOMENT_MS.least, BOT_MOMENT_MS.most) : 0,
        startsAt: paced ? now + Math.round(live.secondsToWatch * 1000) : now,
      };
    });
  }

  /** A window shows its countdown whoever answers it. Other clocks are for people only. */
  limitOf(facts: Facts, seat: Seat): TimeLimit | null {
    const wait = this.waits[seat];
    if (!wait || !facts.live || !this.running) return null;
    const allowedMs = allowedMsOf(facts, facts.live, seat);
    return allowedMs === null ? null : { endsAt: wait.startsAt + allowedMs, seconds: Math.ceil(allowedMs / 1000) };
  }

  /** What answering now would take out of the seat's bank. */
  chargeOf({ table, live }: Facts, seat: Seat): number {
    const wait = this.waits[seat];
    if (!wait || table.settings.clock.mode !== 'bank' || live?.interrupts[seat]) return 0;
    return Math.max(0, (this.stoppedAt ?? Date.now()) - wait.startsAt);
  }

  /** The time before which nobody may learn that this seat has passed. */
  concealedUntil({ table, live }: Facts, seat: Seat): number {
    const seconds = table.settings.pace === 'normal' ? (live?.interrupts[seat]?.concealSeconds ?? 0) : 0;
    return (this.waits[seat]?.askedAt ?? 0) + seconds * 1000;
  }

  botAnswersAt(facts: Facts, seat: Seat): number {
    const wait = this.waits[seat];
    return wait ? Math.max(wait.startsAt + wait.botMomentMs, this.concealedUntil(facts, seat)) : 0;
  }

  /** When a bot will stand in for an absent person. The grace runs only while the match does. */
  graceEndOf(facts: Facts, held: StoredSeat): number | null {
    const { table, attendance } = facts;
    if (!this.running || attendance.isHere(held.personId) || autopilotOf(facts, held)) return null;
    return Math.max(attendance.awaySince(held.personId), this.runningSince) + table.settings.graceSeconds * 1000;
  }
}

export function bankMsOf({ table }: Facts, live: LiveMatch, seat: Seat): number | null {
  const { mode, seconds } = table.settings.clock;
  return mode === 'bank' ? Math.max(0, seconds * 1000 - itemAt(live.clockMsUsed, seat)) : null;
}

function allowedMsOf(facts: Facts, live: LiveMatch, seat: Seat): number | null {
  const interrupt = live.interrupts[seat];
  if (interrupt) return interrupt.seconds * 1000;
  const { mode, seconds } = facts.table.settings.clock;
  if (mode === 'off' || autopilotOf(facts, holderOf(facts.table, seat))) return null;
  const bankMs = bankMsOf(facts, live, seat);
  return bankMs === null ? seconds * 1000 : Math.max(bankMs, Math.min(EMPTY_BANK_MS, seconds * 1000));
}
