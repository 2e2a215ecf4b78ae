import { sameJson } from '../engine/json';
import type { Replayed } from '../engine/match';
import type { PromptName } from '../protocol/messages';
import { Refusal } from '../protocol/errors';
import { admit, connect, type Arrival, type Ticket } from './admission';
import { alertsMissedSince, pushChangeOf } from './alerts';
import { answerAsBot } from './answers';
import { MAX_CHAT_LINES } from './chat';
import { delayClocks, followClocks, STOPPED_CLOCKS } from './clocks';
import { runCommand, type TableCommand } from './commands';
import { passTime } from './deadlines';
import { followDevices, linkDevice } from './devices';
import { followArrivals } from './hosting';
import { GameFault, wakeMatch, type LiveMatch } from './live-match';
import { endMatch } from './matches';
import { withSignOfLife } from './nudges';
import { openOwnerLink } from './owning';
import { depart } from './presence';
import { rulesetOf } from './rulesets';
import { scheduleOf } from './schedule';
import { withMissesForgiven } from './slow';
import type { SavedTable, TableChange } from './stored';
import { hasOnlyMoved, isMatchRunning, type Context, type Notice, type Table, type Update } from './table';

/** Everything that can happen to a table. */
export type Input =
  | ({ readonly type: 'admit' } & Arrival)
  | ({ readonly type: 'connect'; readonly hidden?: boolean } & Ticket)
  /** `deafSince` is for a socket that went silent: nothing sent to it after that time is known to have arrived. */
  | { readonly type: 'disconnect'; readonly personId: string; readonly deafSince?: number }
  | { readonly type: 'command'; readonly personId: string; readonly command: TableCommand }
  | { readonly type: 'link-device'; readonly personId: string; readonly tokenHash: string }
  | { readonly type: 'owner-link'; readonly tokenHash: string }
  | { readonly type: 'bot-answer'; readonly prompt: PromptName; readonly action: unknown }
  /** The time that `dueAt` gave has come. */
  | { readonly type: 'time' }
  | { readonly type: 'game-fault' }
  | { readonly type: 'store-fault' };

export interface Outcome {
  readonly table: Table;
  /** To be stored before anyone is shown `table`. */
  readonly writes: TableChange | null;
  readonly notices: readonly Notice[];
}

export interface Woken extends Omit<Outcome, 'writes'> {
  /** Set if the running match cannot be replayed, which the caller must answer with a `game-fault`. */
  readonly fault?: GameFault;
}

/** Throws a `Refusal` for what is not allowed, and a `GameFault` if a game's own code throws. */
export function applyInput(before: Table, input: Input, context: Context): Outcome {
  const isSignOfLife = input.type === 'command' && !isSentUnasked(input.command);
  const table = isSignOfLife ? withSenderActive(before, input.personId, context) : before;
  const update = updateFor(table, input, context);
  const { table: after, notices } = settle(before, withUpdate(table, update), context);
  return { table: after, writes: writesFor(before, after, update), notices };
}

/** A page sends these by itself, with nobody at it. */
function isSentUnasked(command: TableCommand): boolean {
  return command.type === 'set-notifications' || (command.type === 'set-hidden' && command.hidden);
}

function writesFor(before: Table, after: Table, { writes }: Update): TableChange | null {
  if (after.storeFailed) return null;
  const push = pushChangeOf(before, after, writes?.push);
  const schedule = scheduleOf(after);
  const change = {
    ...writes,
    push,
    table: after.stored === before.stored ? undefined : after.stored,
    schedule: sameJson(schedule, scheduleOf(before)) ? undefined : schedule,
  };
  return Object.values(change).some((part) => part !== undefined) ? change : null;
}

/** Someone who was idle has their seat, their part and a running match back before their command is judged. */
function withSenderActive(table: Table, personId: string, context: Context): Table {
  const presence = withSignOfLife(table.presence, personId);
  const stored = withMissesForgiven(table.stored, personId);
  if (presence === table.presence && stored === table.stored) return table;
  return settle(table, { ...table, stored, presence }, context).table;
}

function withUpdate(table: Table, update: Update): Table {
  const { stored = table.stored, ruleset = table.ruleset, live = table.live, presence = table.presence } = update;
  const { clocks = table.clocks, storeFailed = table.storeFailed } = update;
  const line = update.writes?.chat;
  const chat = line ? [...table.chat.slice(1 - MAX_CHAT_LINES), line] : table.chat;
  return { stored, ruleset, live, chat, presence, clocks, storeFailed };
}

/** What follows from any change, so that no rule has to remember it. A move changes only the clocks. */
function settle(before: Table, table: Table, context: Context): Omit<Outcome, 'writes'> {
  if (table.storeFailed || hasOnlyMoved(before, table)) {
    return { table: followClocks(table, context), notices: [] };
  }
  const { presence, notices } = followDevices(table, context.now);
  const stored = followArrivals({ ...table, presence });
  return { table: followClocks({ ...table, stored, presence }, context), notices };
}

function updateFor(table: Table, input: Input, context: Context): Update {
  switch (input.type) {
    case 'admit':
      return admit(table, input, context);
    case 'connect':
      return connect(table, input, input.hidden);
    case 'disconnect':
      return disconnect(table, input, context);
    case 'command':
      return runCommand(table, input.personId, input.command, context);
    case 'link-device':
      return linkDevice(table, input.personId, input.tokenHash, context);
    case 'owner-link':
      return openOwnerLink(table, input.tokenHash, context);
    case 'bot-answer':
      return answerAsBot(table, input.prompt, input.action, context);
    case 'time':
      return passTime(table, context);
    case 'game-fault':
      return isMatchRunning(table.stored) ? endMatch(table, 'stopped', context.now) : {};
    case 'store-fault':
      return { storeFailed: true };
  }
}

function disconnect(table: Table, { personId, deafSince }: Input & { type: 'disconnect' }, { now }: Context): Update {
  const send = deafSince === undefined ? [] : alertsMissedSince(table, personId, deafSince);
  return { presence: depart(table.presence, personId, now), writes: { push: { send } } };
}

export interface WakingTable extends SavedTable {
  /** Its match, if the caller has replayed that already. */
  readonly replayed?: Replayed;
}

/** The table that the store holds, with nobody at it. After a failed write, `before` keeps its people and clocks. */
export function wakeTable(saved: WakingTable, context: Context, before?: Table): Woken {
  const ruleset = rulesetOf(saved.table.game, saved.table.options);
  const stored = { ...saved.table, options: ruleset.next.options };
  const { presence = { loadedAt: context.now, people: new Map() } } = before ?? {};
  const { schedule } = saved;
  const clocks = schedule ? delayClocks(schedule.clocks, schedule.delayMs) : (before?.clocks ?? STOPPED_CLOCKS);
  const { live, fault } = replay(saved);
  const table = { stored, ruleset, live, chat: saved.chat, presence, clocks, storeFailed: false };
  // The write that failed may have landed, and changed who someone is.
  const followed = followDevices(table, context.now);
  return { table: followClocks({ ...table, presence: followed.presence }, context), notices: followed.notices, fault };
}

function replay({ match, replayed }: WakingTable): { live: LiveMatch | null; fault?: GameFault } {
  try {
    return { live: match && wakeMatch(match, match.decisions, match.end, replayed) };
  } catch (cause) {
    if (match?.end) return { live: null };
    // A match under newer rules is not faulty, so it is left as it is for a server that has them.
    if (cause instanceof Refusal) throw cause;
    return { live: null, fault: new GameFault(cause, 'waking the match') };
  }
}
