import { seenBy, type Seat, type Viewer } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { OpenPrompt } from '@three-skulls/shared/engine/match';
import type { RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Briefing, NextStep, ServerMessages, WirePrompt, WireStep } from '@three-skulls/shared/protocol/messages';
import type { TableDetails } from '@three-skulls/shared/protocol/people';
import { ShorthandWriter } from '@three-skulls/shared/protocol/shorthand';
import type { NextMatch } from '@three-skulls/shared/protocol/table';
import { detailsOf } from '@three-skulls/shared/table/details';
import type { LiveMatch, StepEvents } from '@three-skulls/shared/table/live-match';
import { seatOf } from '@three-skulls/shared/table/people';
import { hasOnlyMoved, type Notice, type Table } from '@three-skulls/shared/table/table';

/** One socket of one person. */
export interface Socket {
  personId: string;
  readonly deviceId: string;
  readonly visit: string;
  readonly isOpen: boolean;
  /** If it has stopped answering, when it was last known to hear. */
  readonly deafSince: number | undefined;
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** Lets it see this seat's own view in the synced state, and no other. */
  showSeat(seat: Viewer): void;
  dismiss(reason: RefusalCode): void;
}

/** A socket, and how much it has been sent. */
interface Listener {
  readonly socket: Socket;
  readonly shorthand: ShorthandWriter;
  /** The version that its client speaks, which would warn of any message from a later one. */
  readonly protocol: number;
  details: TableDetails | null;
  welcomed: boolean;
  next: NextMatch | null;
  chatId: number;
  /** `undefined` until the first `match` message. */
  matchId: string | null | undefined;
  seat: Viewer;
  step: number;
}

/** Everyone connected to a table, one socket each. It sends each what they have yet to hear, and may know. */
export class Audience {
  private readonly listeners = new Map<string, Listener>();

  includes(socket: Socket): boolean {
    return this.listeners.get(socket.personId)?.socket === socket;
  }

  /** The newest socket of a person takes over. */
  add(socket: Socket, protocol: number, shorthand: ShorthandWriter = new ShorthandWriter()): void {
    const older = this.listeners.get(socket.personId);
    if (older?.socket === socket) return;
    older?.socket.dismiss('replaced');
    const unsent = { details: null, welcomed: false, next: null, chatId: 0, matchId: undefined, seat: null, step: 0 };
    this.listeners.set(socket.personId, { socket, shorthand, protocol, ...unsent });
  }

  /** False if the person has a newer socket, and so has not left. */
  remove(socket: Socket): boolean {
    return this.includes(socket) && this.listeners.delete(socket.personId);
  }

  follow(notice: Notice): void {
    const listener = this.listeners.get(notice.personId);
    if (!listener) return;
    this.listeners.delete(notice.personId);
    if (notice.type === 'dismiss') return listener.socket.dismiss(notice.reason);
    listener.socket.personId = notice.otherId;
    this.add(listener.socket, listener.protocol, listener.shorthand);
  }

  dismissAll(reason: RefusalCode): void {
    for (const { socket } of this.listeners.values()) socket.dismiss(reason);
  }

  announceHint(seat: Seat): void {
    for (const { socket } of this.listeners.values()) socket.send('hint', seat);
  }

  /** Sends the messages that go before the next patch of the synced state. */
  update(table: Table, before: Table | null): void {
    const detailsFor = hasOnlyMoved(before, table) ? null : detailsOf(table);
    for (const listener of this.listeners.values()) {
      const seat = table.live ? seatOf(table.stored, listener.socket.personId) : null;
      listener.socket.showSeat(seat);
      sendTable(listener, table);
      if (detailsFor && listener.protocol > 1) sendDetails(listener, detailsFor(listener.socket.personId));
      sendMatch(listener, table.live, seat);
    }
  }
}

function sendTable(listener: Listener, { ruleset, chat }: Table): void {
  const { socket } = listener;
  const latestId = chat.at(-1)?.id ?? 0;
  if (!listener.welcomed) socket.send('welcome', { personId: socket.personId, now: Date.now(), chat });
  else if (latestId !== listener.chatId) {
    for (const line of chat) if (line.id > listener.chatId) socket.send('chat', line);
  }
  if (listener.next !== ruleset.next) socket.send('plan', ruleset.next);
  listener.welcomed = true;
  listener.chatId = latestId;
  listener.next = ruleset.next;
}

function sendDetails(listener: Listener, details: TableDetails): void {
  if (!sameJson(listener.details, details)) listener.socket.send('details', details);
  listener.details = details;
}

/** Someone who has followed the match is sent its latest step, and anyone else the whole of it. */
function sendMatch(listener: Listener, live: LiveMatch | null, seat: Viewer): void {
  const { socket, shorthand } = listener;
  const matchId = live?.info.id ?? null;
  const step = live?.match.step ?? 0;
  const follows = listener.matchId === matchId && listener.seat === seat;
  if (follows && live && step === listener.step + 1) sendStep(listener, live, seat);
  else if (!follows || step !== listener.step) socket.send('match', live && briefingOf(live, seat, shorthand));
  listener.matchId = matchId;
  listener.seat = seat;
  listener.step = step;
}

function sendStep({ socket, shorthand, protocol }: Listener, live: LiveMatch, seat: Viewer): void {
  const step = wireStep(live, itemAt(live.recent, live.recent.length - 1), seat, shorthand);
  if (protocol > 1) socket.send('n', nextStep(live, step, seat, shorthand));
  else socket.send('s', [step, wirePrompt(live, seat, shorthand)]);
}

function nextStep(
  live: LiveMatch,
  [step, events, answeredFor]: WireStep,
  seat: Viewer,
  shorthand: ShorthandWriter,
): NextStep {
  const prompt = promptOf(live, seat);
  const actions = prompt && (prompt.openedAt < step || prompt.actions.map(shorthand.shorten));
  if (answeredFor) return [events, actions, answeredFor];
  return actions ? [events, actions] : [events];
}

function briefingOf(live: LiveMatch, seat: Viewer, shorthand: ShorthandWriter): Briefing {
  const recent = live.recent.map((step) => wireStep(live, step, seat, shorthand));
  return { match: live.info, seat, step: live.match.step, recent, prompt: wirePrompt(live, seat, shorthand) };
}

function wireStep(live: LiveMatch, happened: StepEvents, seat: Viewer, shorthand: ShorthandWriter): WireStep {
  const { step, events, answeredFor } = happened;
  const seen = seenBy(live.match.rules, events, seat).map(shorthand.shorten);
  return answeredFor ? [step, seen, answeredFor] : [step, seen];
}

function wirePrompt(live: LiveMatch, seat: Viewer, shorthand: ShorthandWriter): WirePrompt | null {
  const prompt = promptOf(live, seat);
  return prompt && [prompt.openedAt, prompt.actions.map(shorthand.shorten)];
}

function promptOf({ match }: LiveMatch, seat: Viewer): OpenPrompt | null {
  return seat === null ? null : itemAt(match.prompts, seat);
}
