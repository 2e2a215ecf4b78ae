import type { BotLevel } from '../engine/bots';
import type { Terms } from '../engine/commitment';
import type { Result } from '../engine/game';
import type { Decision } from '../engine/match';
import type { RecordedPlayer } from '../engine/record';
import type { Season, StandingAnswers, Trust } from '../protocol/people';
import type { Alert, PushAddress } from '../protocol/push';
import type { ChatLine, TableSettings } from '../protocol/table';
import type { Clocks } from './clocks';

/** A browser or a script that holds a token. */
export interface StoredDevice {
  readonly id: string;
  /** SHA-256, in hex. */
  readonly tokenHash: string;
  readonly name: string;
  /** `null` for a private link that has not been opened, and 0 where it is not known. */
  readonly seenAt: number | null;
  /** It has asked for notifications. The store keeps its subscription apart. */
  readonly notify?: boolean;
  /** It speaks for someone else in this match or, while `matchId` is `null`, until the end of the next. */
  readonly loan?: { readonly personId: string; readonly matchId: string | null; readonly since: number };
}

export interface StoredPerson {
  readonly id: string;
  readonly name: string;
  readonly namesake: number;
  readonly look: number;
  readonly bot: BotLevel | null;
  readonly devices: readonly StoredDevice[];
  readonly trust: Trust;
  /** Will play the next match. */
  readonly seated: boolean;
  readonly muted: boolean;
  /** Has had a seat in some match, so the standings know them. */
  readonly played: boolean;
  readonly standingAnswers?: StandingAnswers;
  readonly owner?: boolean;
  readonly retired?: boolean;
  /** Latest first. A score pad knows people only by name. */
  readonly formerNames?: readonly string[];
  /** Their devices and results count as that person's. */
  readonly merged?: { readonly into: string; readonly madeOwner: boolean };
}

/** One person's or bot's spell in a seat. A stand-in's decisions count for nobody. */
export interface SeatHolder {
  readonly personId: string;
  readonly name: string;
  readonly look: number;
  readonly bot: BotLevel | null;
  readonly decisions: number;
}

export interface StoredSeat {
  readonly personId: string;
  readonly resigned: boolean;
  /** Earliest first. */
  readonly formerHolders?: readonly SeatHolder[];
  /** Those on whose devices this hand has been shown. */
  readonly lenderIds?: readonly string[];
}

export interface StoredSeason extends Season {
  /** The minimum under which the season before it ended, so that a later change takes away no title. */
  readonly minMatchesBefore?: number;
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
  /** Those who are seated play in this order. */
  readonly people: readonly StoredPerson[];
  /** Earliest first. Matches that ended before the first belong to an opening season with no name. */
  readonly seasons: readonly StoredSeason[];
  /** The match being played or just ended. */
  readonly match: {
    readonly id: string;
    readonly seats: readonly StoredSeat[];
    readonly paused: boolean;
    /** Every person is out of the match, and one has asked for its result. The bots play on without pauses. */
    readonly skipped?: true;
    /** At a slow table: the seat of each deadline that was missed since any player last gave a sign of life. */
    readonly missed?: readonly number[];
  } | null;
  readonly lastMatchId: string | null;
  /** When the host last called everyone together. */
  readonly calledAt?: number;
}

export interface StoredPlayer extends RecordedPlayer {
  readonly personId: string;
  /** A bot was minding this seat when the match ended. */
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
  /** By seat: whom the match counts for. */
  readonly players: readonly StoredPlayer[];
  readonly endedAt: number;
}

export interface StoredMatch extends MatchStart {
  readonly decisions: readonly StoredDecision[];
  readonly end: MatchEnd | null;
}

/** The clocks of a slow match. */
export interface Schedule {
  /** When the table must be woken. */
  readonly dueAt: number | null;
  readonly clocks: Clocks;
  /** The people's seats whose move it is, so that they can be told without waking the table. */
  readonly awaited: readonly { readonly seat: number; readonly endsAt: number | null }[];
}

export interface SavedSchedule extends Schedule {
  /** How long the server has been out since this was written. Every time in it is that much later. */
  readonly delayMs: number;
}

/** All by device id. */
export interface PushChange {
  /** `site` is the address at which the browser has the page, where that is a public one. */
  readonly subscribe?: { readonly deviceId: string; readonly address: PushAddress; readonly site: string | null };
  readonly unsubscribe?: readonly string[];
  /** Whatever has yet to be sent to these is no longer wanted. */
  readonly withdraw?: readonly string[];
  readonly send?: readonly { readonly deviceId: string; readonly alert: Alert }[];
}

/** What one input to a table writes. It lands whole or not at all. */
export interface TableChange {
  readonly table?: StoredTable;
  readonly start?: MatchStart;
  /** `step` is the decision's index in its match, from 0. */
  readonly decision?: StoredDecision & { readonly matchId: string; readonly step: number };
  readonly end?: MatchEnd & { readonly matchId: string };
  readonly chat?: ChatLine;
  readonly push?: PushChange;
  /** `null` deletes it. */
  readonly schedule?: Schedule | null;
  /** Deletes the table and all its records. */
  readonly erase?: true;
}

/** All that the store holds of a table's present. */
export interface SavedTable {
  readonly table: StoredTable;
  /** The match that `table.match` names. */
  readonly match: StoredMatch | null;
  readonly schedule?: SavedSchedule | null;
  /** The latest lines, oldest first. */
  readonly chat: readonly ChatLine[];
}
