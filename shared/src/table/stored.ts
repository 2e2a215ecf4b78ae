import type { BotLevel } from '../engine/bots';
import type { Terms } from '../engine/commitment';
import type { Result } from '../engine/game';
import type { Decision } from '../engine/match';
import type { RecordedPlayer } from '../engine/record';
import type { ChatLine, TableSettings } from '../protocol/table';

export interface StoredPerson {
  readonly id: string;
  readonly name: string;
  readonly namesake: number;
  readonly look: number;
  readonly bot: BotLevel | null;
  /** SHA-256, in hex, of each token that speaks for this person. Empty for a bot, and for someone who is gone. */
  readonly tokenHashes: readonly string[];
  /** Will play the next match. */
  readonly seated: boolean;
  readonly muted: boolean;
  /** Has had a seat in some match, so the standings know them. */
  readonly played: boolean;
}

export interface StoredSeat {
  readonly personId: string;
  readonly resigned: boolean;
}

/** A table apart from its matches and chat. It is small, and is saved whole. */
export interface StoredTable {
  readonly code: string;
  readonly game: string;
  readonly options: unknown;
  readonly settings: TableSettings;
  readonly hostId: string;
  /** The host who went away, and who gets the table back on returning. */
  readonly awayHostId: string | null;
  readonly people: readonly StoredPerson[];
  /** The match being played or just ended. */
  readonly match: { readonly id: string; readonly seats: readonly StoredSeat[]; readonly paused: boolean } | null;
  readonly lastMatchId: string | null;
}

export interface StoredPlayer extends RecordedPlayer {
  readonly personId: string;
  /** A bot was minding this person's seat when the match ended. */
  readonly standIn: boolean;
}

export interface StoredDecision extends Decision {
  /** The step at which its prompt opened, by which a resent answer is known. */
  readonly openedAt: number;
  /** How long it kept the seat's clock running. */
  readonly clockMs: number;
}

export interface MatchStart extends Terms {
  readonly id: string;
  readonly players: readonly StoredPlayer[];
  /** Milliseconds since 1970. */
  readonly startedAt: number;
}

export interface MatchEnd {
  readonly status: 'finished' | 'abandoned' | 'stopped';
  readonly result: Result | null;
  /** Who held each seat at the end. */
  readonly players: readonly StoredPlayer[];
  readonly endedAt: number;
}

export interface StoredMatch extends MatchStart {
  readonly decisions: readonly StoredDecision[];
  readonly end: MatchEnd | null;
}

/** What one input to a table writes. It lands whole or not at all. */
export interface TableChange {
  readonly table?: StoredTable;
  readonly start?: MatchStart;
  /** `step` is the decision's index in its match, from 0. */
  readonly decision?: StoredDecision & { readonly matchId: string; readonly step: number };
  readonly end?: MatchEnd & { readonly matchId: string };
  readonly chat?: ChatLine;
  /** Deletes the table and all its records. */
  readonly erase?: true;
}

/** All that the store holds of a table's present. */
export interface SavedTable {
  readonly table: StoredTable;
  /** The match that `table.match` names. */
  readonly match: StoredMatch | null;
  /** The latest lines, oldest first. */
  readonly chat: readonly ChatLine[];
}
