import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Briefing, WirePrompt } from '@three-skulls/shared/protocol/messages';
import type { ShorthandWriter } from '@three-skulls/shared/protocol/shorthand';
import type { Plan } from '@three-skulls/shared/protocol/table';
import type { TableState } from '@three-skulls/shared/protocol/table-state';
import type { Attendance } from './attendance';
import type { Facts } from './facts';
import { tellStep, type LiveMatch } from './live-match';
import { seatOf } from './people';
import type { Visit } from './visit';

/** A visit, and how much it has been told. */
interface Listener {
  readonly visit: Visit;
  welcomed: boolean;
  plan: Plan | null;
  chatId: number;
  /** `undefined` until told anything. */
  matchId: string | null | undefined;
  seat: Viewer;
  step: number;
}

/** Everyone connected to a table, one socket each. It tells each what they have yet to hear, and may know. */
export class Audience {
  private readonly listeners = new Map<string, Listener>();
  private holding = false;

  includes(visit: Visit): boolean {
    return this.listeners.get(visit.personId)?.visit === visit;
  }

  /** The newest socket takes over. An older one of the same visit is only a dead line. */
  add(visit: Visit): void {
    const older = this.listeners.get(visit.personId)?.visit;
    if (older && older !== visit) older.dismiss('replaced');
    const listener = { visit, welcomed: false, plan: null, chatId: 0, matchId: undefined, seat: null, step: 0 };
    this.listeners.set(visit.personId, listener);
  }

  /** False if the person has a newer socket, and so has not left. */
  remove(visit: Visit): boolean {
    return this.includes(visit) && this.listeners.delete(visit.personId);
  }

  /** A spectator has turned out to be a player on a borrowed device. */
  rename(from: string, to: string, attendance: Attendance): void {
    const visit = this.listeners.get(from)?.visit;
    if (!visit) return;
    this.remove(visit);
    attendance.depart(from);
    visit.personId = to;
    this.add(visit);
    attendance.expect(to, visit.id);
    attendance.arrive(to);
  }

  dismissAll(reason: RefusalCode): void {
    for (const { visit } of this.listeners.values()) visit.dismiss(reason);
  }

  /** Shows out anyone whose token no longer opens the table. */
  dismissRemoved({ table, attendance }: Facts): void {
    const allowed = new Set(table.people.filter((person) => person.tokenHashes.length > 0).map(({ id }) => id));
    for (const [personId, { visit }] of this.listeners) {
      if (allowed.has(personId)) continue;
      this.remove(visit);
      attendance.depart(personId);
      visit.dismiss('removed');
    }
  }

  tellOfHint(seat: Seat): void {
    for (const { visit } of this.listeners.values()) visit.send('hint', seat);
  }

  /** Sends the messages that go before the next patch, and points each `StateView` at its person's seat. */
  brief(facts: Facts, state: TableState): void {
    this.holdWrites();
    for (const listener of this.listeners.values()) {
      const seat = facts.live ? seatOf(facts.table, listener.visit.personId) : null;
      if (seat !== listener.seat || listener.matchId !== facts.live?.info.id) {
        listener.visit.showSeat(seat === null ? null : (state.seats.get(String(seat)) ?? null));
      }
      tellOfTable(listener, facts);
      tellOfMatch(listener, facts.live, seat);
    }
  }

  private holdWrites(): void {
    if (this.holding) return;
    this.holding = true;
    const held = [...this.listeners.values()];
    for (const { visit } of held) visit.hold();
    // Promises all settle before the next tick, so the mover's reply is in the same write.
    process.nextTick(() => {
      this.holding = false;
      for (const { visit } of held) visit.release();
    });
  }
}

function tellOfTable(listener: Listener, { ruleset, chat }: Facts): void {
  const { visit } = listener;
  const latestId = chat.at(-1)?.id ?? 0;
  if (!listener.welcomed) visit.send('welcome', { personId: visit.personId, now: Date.now(), chat });
  else if (latestId !== listener.chatId) {
    for (const line of chat) if (line.id > listener.chatId) visit.send('chat', line);
  }
  if (listener.plan !== ruleset.plan) visit.send('plan', ruleset.plan);
  listener.welcomed = true;
  listener.chatId = latestId;
  listener.plan = ruleset.plan;
}

function tellOfMatch(listener: Listener, live: LiveMatch | null, seat: Viewer): void {
  const { visit } = listener;
  const matchId = live?.info.id ?? null;
  const step = live?.match.step ?? 0;
  const follows = listener.matchId === matchId && listener.seat === seat;
  if (follows && live && step === listener.step + 1) {
    const report = itemAt(live.reports, live.reports.length - 1);
    visit.send('s', [tellStep(live, report, seat, visit.shorthand), promptOf(live, seat, visit.shorthand)]);
  } else if (!follows || step !== listener.step) visit.send('match', live && briefingOf(live, seat, visit.shorthand));
  listener.matchId = matchId;
  listener.seat = seat;
  listener.step = step;
}

function briefingOf(live: LiveMatch, seat: Viewer, shorthand: ShorthandWriter): Briefing {
  const recent = live.reports.map((report) => tellStep(live, report, seat, shorthand));
  return { match: live.info, seat, step: live.match.step, recent, prompt: promptOf(live, seat, shorthand) };
}

function promptOf(live: LiveMatch, seat: Viewer, shorthand: ShorthandWriter): WirePrompt | null {
  const prompt = seat === null ? null : live.match.prompts[seat];
  return prompt ? [prompt.openedAt, prompt.actions.map(shorthand.shorten)] : null;
}
