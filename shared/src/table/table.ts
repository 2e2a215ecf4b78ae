import type { Random } from '../engine/random';
import { Refusal, type RefusalCode } from '../protocol/errors';
import type { ChatLine, Phase } from '../protocol/table';
import type { Clocks } from './clocks';
import type { LiveMatch } from './live-match';
import type { Presence } from './presence';
import type { Ruleset } from './rulesets';
import type { StoredTable, TableChange } from './stored';

/** A table at one moment. It is never changed: `applyInput` gives the next one. */
export interface Table {
  readonly stored: StoredTable;
  /** For the next match. */
  readonly ruleset: Ruleset;
  /** `null` in the lobby, and for a stopped match that cannot be replayed. */
  readonly live: LiveMatch | null;
  readonly chat: readonly ChatLine[];
  readonly presence: Presence;
  readonly clocks: Clocks;
  /** A write failed, and may or may not have landed. Nothing is decided until the table has been read again. */
  readonly storeFailed: boolean;
}

export interface Limits {
  readonly peoplePerTable: number;
  readonly longestName: number;
  readonly longestChatLine: number;
  /** The hosts that notifications may be sent to. */
  readonly pushServices: readonly string[];
}

/** All that the rules of a table know of the world outside it. */
export interface Context {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** Seeds and ids come from this, so on a server it must be unpredictable. */
  readonly random: Random;
  readonly limits: Limits;
}

/** Something that the server must do with a person's socket. */
export type Notice =
  | { readonly type: 'dismiss'; readonly personId: string; readonly reason: RefusalCode }
  | { readonly type: 'becomes'; readonly personId: string; readonly otherId: string };

/** What a rule wants changed. Whatever it leaves out stays as it was. */
export interface Update extends Partial<
  Pick<Table, 'stored' | 'ruleset' | 'live' | 'presence' | 'clocks' | 'storeFailed'>
> {
  /** What to write besides `stored`. */
  readonly writes?: Omit<TableChange, 'table'>;
}

export function isMatchRunning(stored: StoredTable): boolean {
  return stored.match !== null && stored.match.id !== stored.lastMatchId;
}

/** True after a move, which is most changes: the people, the settings and who is there are as they were. */
export function hasOnlyMoved(before: Table | null, table: Table): boolean {
  return before?.stored === table.stored && before.presence === table.presence;
}

export function phaseOf({ stored, live }: Table): Phase {
  if (stored.match === null) return 'lobby';
  if (isMatchRunning(stored)) return 'playing';
  return live?.end?.status === 'finished' ? 'finished' : 'stopped';
}

export function requireRunning({ stored, live }: Table): LiveMatch {
  if (live === null || !isMatchRunning(stored)) throw new Refusal('no-match');
  return live;
}

export function requireBetweenMatches({ stored }: Table): void {
  if (isMatchRunning(stored)) throw new Refusal('match-running');
}
