import type { Command } from '../protocol/commands';
import type { PromptName } from '../protocol/messages';
import { Refusal } from '../protocol/errors';
import { admit, connect, type Arrival } from './admission';
import { answerAsBot } from './answers';
import { MAX_CHAT_LINES } from './chat';
import { followClocks, STOPPED_CLOCKS } from './clocks';
import { runCommand } from './commands';
import { passTime } from './deadlines';
import { GameFault, wakeMatch, type LiveMatch } from './live-match';
import { endMatch } from './matches';
import { depart } from './presence';
import { rulesetOf } from './rulesets';
import type { SavedTable, StoredMatch, TableChange } from './stored';
import { isMatchRunning, type Context, type Notice, type Table, type Update } from './table';

/** Everything that can happen to a table. */
export type Input =
  | ({ readonly type: 'admit' } & Arrival)
  | { readonly type: 'connect'; readonly personId: string; readonly visit: string }
  | { readonly type: 'disconnect'; readonly personId: string }
  | { readonly type: 'command'; readonly personId: string; readonly command: Command }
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

/** Throws a `Refusal` for what is not allowed, and a `GameFault` if a game's own code throws. */
export function applyInput(before: Table, input: Input, context: Context): Outcome {
  const update = updateFor(before, input, context);
  const { stored = before.stored, ruleset = before.ruleset, live = before.live, presence = before.presence } = update;
  const { storeFailed = before.storeFailed, notices = [] } = update;
  const line = update.writes?.chat;
  const chat = line ? [...before.chat.slice(1 - MAX_CHAT_LINES), line] : before.chat;
  const table = followClocks({ stored, ruleset, live, chat, presence, clocks: before.clocks, storeFailed }, context);
  const writes = stored === before.stored ? update.writes : { ...update.writes, table: stored };
  return { table, writes: writes ?? null, notices };
}

function updateFor(table: Table, input: Input, context: Context): Update {
  switch (input.type) {
    case 'admit':
      return admit(table, input, context);
    case 'connect':
      return connect(table, input.personId, input.visit);
    case 'disconnect':
      return { presence: depart(table.presence, input.personId, context.now) };
    case 'command':
      return runCommand(table, input.personId, input.command, context);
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

/**
 * The table that the store holds, with nobody at it. After a failed write, `before` keeps its people and clocks.
 * `fault` is set if its running match cannot be replayed, which the caller must answer with a `game-fault`.
 */
export function wakeTable(saved: SavedTable, context: Context, before?: Table): { table: Table; fault?: GameFault } {
  const ruleset = rulesetOf(saved.table.game, saved.table.options);
  const stored = { ...saved.table, options: ruleset.next.options };
  const { presence = { loadedAt: context.now, people: new Map() }, clocks = STOPPED_CLOCKS } = before ?? {};
  const { live, fault } = replay(saved.match);
  const table = { stored, ruleset, live, chat: saved.chat, presence, clocks, storeFailed: false };
  return { table: followClocks(table, context), fault };
}

function replay(match: StoredMatch | null): { live: LiveMatch | null; fault?: GameFault } {
  try {
    return { live: match && wakeMatch(match, match.decisions, match.end) };
  } catch (cause) {
    if (match?.end) return { live: null };
    // A match under newer rules is not faulty, so it is left as it is for a server that has them.
    if (cause instanceof Refusal) throw cause;
    return { live: null, fault: new GameFault(cause, 'waking the match') };
  }
}
