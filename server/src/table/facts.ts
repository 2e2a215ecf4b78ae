import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { ChatLine, Phase } from '@three-skulls/shared/protocol/table';
import type { StoredTable, TableChange } from '../store/store';
import type { Attendance } from './attendance';
import type { LiveMatch } from './live-match';
import type { Ruleset } from './rulesets';

/** What is known about a table. All but `attendance` is as the store has it. */
export interface Facts {
  readonly table: StoredTable;
  /** For the next match. */
  readonly ruleset: Ruleset;
  /** `null` in the lobby, and for a stopped match that cannot be replayed. */
  readonly live: LiveMatch | null;
  readonly chat: readonly ChatLine[];
  readonly attendance: Attendance;
}

/** What a command would change. The table stores it, and only then believes it. */
export interface Update extends TableChange {
  readonly ruleset?: Ruleset;
  readonly live?: LiveMatch | null;
}

export function isMatchRunning(table: StoredTable): boolean {
  return table.match !== null && table.match.id !== table.lastMatchId;
}

export function phaseOf({ table, live }: Facts): Phase {
  if (table.match === null) return 'lobby';
  if (isMatchRunning(table)) return 'playing';
  return live?.end?.status === 'finished' ? 'finished' : 'stopped';
}

export function requireRunning({ table, live }: Facts): LiveMatch {
  if (live === null || !isMatchRunning(table)) throw new Refusal('no-match');
  return live;
}

export function requireBetweenMatches({ table }: Facts): void {
  if (isMatchRunning(table)) throw new Refusal('match-running');
}

export function requireHost({ table }: Facts, personId: string): void {
  if (table.hostId !== personId) throw new Refusal('not-host');
}
