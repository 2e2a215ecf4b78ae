import type { StandingChoice } from '../engine/game';
import type { RecordedPlayer } from '../engine/record';
import type { Countdown, TableSettings } from './table';

export { LOOKS } from '../engine/record';

/**
 * How well a table knows a person. Time alone never raises it.
 * A `guest` has sat down while someone known was there, and may host. A `regular` has played with a regular, or owns
 * the table, and may also say who someone is.
 */
export type Trust = 'newcomer' | 'guest' | 'regular';

/** A person, whether or not they are there. */
export interface PersonCard {
  readonly id: string;
  /** With the number that tells twins apart. */
  readonly name: string;
  readonly look: number;
}

/** One of the people whom a table remembers. */
export interface KnownPerson extends PersonCard {
  readonly owner: boolean;
  readonly retired: boolean;
  /** The person whom this one was merged into, which can be undone. */
  readonly mergedInto: string | null;
  /** The day on which they last came, in milliseconds since 1970; 0 if that is not known. */
  readonly seenAt: number;
}

/**
 * What approving a claim does. `device`: the asker's device becomes one of that person's own. `merge`: so it does, and
 * the two records become one. `loan`: the device is that person's for one match, and then its owner's again.
 */
export type ClaimKind = 'device' | 'merge' | 'loan';

export interface ClaimInfo {
  readonly askerId: string;
  readonly person: PersonCard;
  readonly kind: ClaimKind;
}

export interface DeviceInfo {
  readonly id: string;
  /** As the device named itself. It may be empty. */
  readonly name: string;
  /** The day on which it last came; 0 if that is not known, and `null` for a private link that nobody has opened. */
  readonly seenAt: number | null;
  /** The one that this connection is from. */
  readonly current: boolean;
  /** It has asked for this table's notifications. */
  readonly notify: boolean;
  /** Set on a borrowed device. Signing it out gives it back. */
  readonly lender: PersonCard | null;
}

/** Someone who has been asked whether they are still there, and will be played past unless they answer. */
export interface Nudge {
  readonly personId: string;
  readonly countdown: Countdown;
}

export interface Season {
  readonly name: string;
  /** A match belongs to the last season that began before it ended. */
  readonly startedAt: number;
}

/** What a slow table does for a person unasked. Nobody else is told. */
export interface StandingAnswers {
  /** By the id of one of a game's `standingQuestions`. One that is left out gets its first choice. */
  readonly choices: Readonly<Record<string, StandingChoice>>;
  /** Makes any move that is the only legal one. */
  readonly playForced: boolean;
}

/** Something that a table tells its people about who is who. `person` and `other` are names. */
export interface News {
  readonly kind: 'claimed' | 'lent' | 'merged' | 'unmerged' | 'owns' | 'owns-no-more' | 'owns-by-link';
  readonly person: string;
  readonly other: string;
}

/** The part of a table that is not in the synced schema, whose fields are fixed by the clients already released. */
export interface TableDetails {
  readonly settings: Pick<TableSettings, 'interruptScale' | 'title' | 'shuffleSeats' | 'minMatches'>;
  readonly owners: readonly PersonCard[];
  /** Those who are there and can answer a claim. */
  readonly regularIds: readonly string[];
  readonly claims: readonly ClaimInfo[];
  readonly nudges: readonly Nudge[];
  /** Those who are connected, but did not answer a nudge. Any command of theirs ends it. */
  readonly idleIds: readonly string[];
  /** `null` until an owner has started one. */
  readonly season: Season | null;
  /** By seat, once the match has ended: whom it counts for. */
  readonly credited: readonly RecordedPlayer[] | null;
  /** These two are this person's own. */
  readonly devices: readonly DeviceInfo[];
  readonly standingAnswers: StandingAnswers;
}
