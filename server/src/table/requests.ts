import { setTimeout as sleep } from 'node:timers/promises';
import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Seat } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import type { Command, CommandOf } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { readPromptId } from '@three-skulls/shared/protocol/messages';
import type { Audience } from './audience';
import { askHard } from './bot-turns';
import { speak } from './chat';
import { requireHost, requireRunning, type Facts, type Update } from './facts';
import { leave, makeHost, mute, remove, welcomeBack } from './hosting';
import { addBot, choose, setSeated, withSettings } from './lobby';
import { abandon, applyAnswer, isOpen, isStored, rematch, setPaused, start, type Answer } from './matches';
import { requirePerson, seatOf } from './people';
import { grantSeat, requireSeatOnOffer, resign } from './seats';
import type { Table } from './table';
import type { Visit } from './visit';

/** One command from one socket, and the table that it is put to. */
export interface Request {
  readonly table: Table;
  readonly audience: Audience;
  readonly visit: Visit;
}

/** The commands that only change facts. */
type PlainCommand = Exclude<Command, { type: 'hello' | 'act' | 'hint' | 'ask-for-seat' | 'answer-seat-request' }>;
type HostsCommand = Exclude<PlainCommand, { type: 'say' | 'emote' | 'resign' | 'rematch' | 'leave' | 'set-seated' }>;

export function carryOut(request: Request, command: Command): Promise<unknown> {
  const { table, visit } = request;
  switch (command.type) {
    case 'hello':
      return table.enqueue(() => greet(request));
    case 'act':
      return act(request, command);
    case 'hint':
      return hint(request);
    case 'ask-for-seat':
      return inTurn(request, () => askForSeat(request, command.seat));
    case 'answer-seat-request':
      return inTurn(request, () => answerSeatRequest(request, command));
    default:
      return inTurn(request, () => table.commit(updateFor(table, visit.personId, command)));
  }
}

/** A visit may be replaced or removed while its command waits in the queue. */
function inTurn<Outcome>({ table, audience, visit }: Request, job: () => Outcome | Promise<Outcome>): Promise<Outcome> {
  return table.enqueue(() => {
    if (!audience.includes(visit)) throw new Refusal('unreachable');
    return job();
  });
}

function updateFor({ facts, services }: Table, personId: string, command: PlainCommand): Update {
  switch (command.type) {
    case 'say':
    case 'emote':
      return speak(facts, personId, command, services.limits.longestChatLine);
    case 'resign':
      return resign(facts, personId);
    case 'rematch':
      return rematch(facts, personId, command.after);
    case 'leave':
      return leave(facts, personId);
    case 'set-seated':
      if ((command.personId ?? personId) !== personId) requireHost(facts, personId);
      return setSeated(facts, command.personId ?? personId, command.seated);
    default:
      requireHost(facts, personId);
      return hostsUpdateFor(facts, command);
  }
}

function hostsUpdateFor(facts: Facts, command: HostsCommand): Update {
  switch (command.type) {
    case 'choose':
      return choose(facts, command);
    case 'configure':
      return { table: withSettings(facts.table, command.settings) };
    case 'add-bot':
      return addBot(facts, command.level);
    case 'start':
      return start(facts);
    case 'set-paused':
      return setPaused(facts, command.paused);
    case 'mute':
      return mute(facts, command.personId, command.muted);
    case 'make-host':
      return makeHost(facts, command.personId);
    case 'remove':
      return remove(facts, command.personId);
    case 'abandon':
      return abandon(facts);
    case 'delete-table':
      return { erase: true };
  }
}

async function greet({ table, audience, visit }: Request): Promise<void> {
  const { attendance, table: stored } = table.facts;
  if (!visit.isOpen) throw new Refusal('unreachable');
  if (requirePerson(stored, visit.personId).tokenHashes.length === 0) throw new Refusal('removed');
  if (attendance.isReplaced(visit.personId, visit.id)) throw new Refusal('replaced');
  audience.add(visit);
  attendance.arrive(visit.personId);
  await table.commit(welcomeBack(table.facts, visit.personId));
}

async function act(request: Request, { prompt, action }: CommandOf<'act'>): Promise<void> {
  const { table, visit } = request;
  const name = readPromptId(prompt);
  if (!name) throw new Refusal('stale-prompt');
  const answer: Answer = { matchId: name.matchId, seat: name.seat, openedAt: name.openedAt, action, by: 'player' };

  const holdMs = concealmentOf(table, answer);
  if (holdMs > 0) await sleep(holdMs + 1);

  await inTurn(request, async () => {
    const { facts, clocks } = table;
    const seat = seatOf(facts.table, visit.personId);
    if (seat === answer.seat && isStored(facts.live, answer)) return;
    requireRunning(facts);
    if (seat !== answer.seat) throw new Refusal(seat === null ? 'not-seated' : 'not-your-turn');
    if (table.pause) throw new Refusal('paused');
    await table.commit(applyAnswer(facts, answer, clocks.chargeOf(facts, seat)));
    visit.allowance.refund();
  });
}

/** A quick pass waits outside the queue, so that the table goes on working and shows no sign of it. */
function concealmentOf({ facts, clocks }: Table, answer: Answer): number {
  const interrupt = facts.live?.interrupts[answer.seat];
  if (!interrupt || !isOpen(facts, answer) || !sameJson(interrupt.pass, answer.action)) return 0;
  return clocks.concealedUntil(facts, answer.seat) - Date.now();
}

async function hint(request: Request): Promise<Advice> {
  const { table, audience, visit } = request;
  const { live, seat } = await inTurn(request, () => {
    const live = requireRunning(table.facts);
    const seat = seatOf(table.facts.table, visit.personId);
    if (!table.facts.table.settings.hints) throw new Refusal('hints-off');
    if (seat === null) throw new Refusal('not-seated');
    if (!live.match.prompts[seat]) throw new Refusal('not-your-turn');
    return { live, seat };
  });
  const advice = await askHard(table.services.bots, live, seat);
  if (!advice) throw new Refusal('busy');
  audience.tellOfHint(seat);
  return advice;
}

function askForSeat({ table, visit }: Request, seat: Seat | null): void {
  const { seatRequests } = table.facts.attendance;
  if (seat === null) seatRequests.delete(visit.personId);
  else {
    requireSeatOnOffer(table.facts, visit.personId, seat);
    seatRequests.set(visit.personId, seat);
  }
  table.refresh();
}

async function answerSeatRequest(request: Request, command: CommandOf<'answer-seat-request'>): Promise<void> {
  const { table, audience, visit } = request;
  const { attendance } = table.facts;
  requireHost(table.facts, visit.personId);
  const update = command.approve ? grantSeat(table.facts, command.personId) : null;
  attendance.seatRequests.delete(command.personId);
  await table.commit(update ?? {}, () => {
    if (update?.becomes !== undefined) audience.rename(command.personId, update.becomes, attendance);
  });
}
