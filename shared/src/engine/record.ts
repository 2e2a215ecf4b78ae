import type { BotLevel } from './bots';
import { commitmentOf, hashOf, type Terms } from './commitment';
import type { Result } from './game';
import type { Decision } from './match';

export const RECORD_FORMAT = 'three-skulls-match';
export const RECORD_VERSION = 1;
/** Faces are numbered from 0 to one less than this. */
export const LOOKS = 65_536;

export interface RecordedPlayer {
  readonly name: string;
  /** `null` for a person. */
  readonly bot: BotLevel | null;
  /** Picks a portrait. */
  readonly look?: number;
  /** Set when the seat was taken over: all who held it, in order. The player named is whoever played most. */
  readonly playedBy?: readonly { readonly name: string; readonly bot: BotLevel | null; readonly decisions: number }[];
}

/** All that is needed to play a match again. */
export interface RecordedMatch extends Terms {
  /** By seat. */
  readonly players: readonly RecordedPlayer[];
  /** ISO 8601, in UTC. */
  readonly startedAt: string;
  readonly endedAt: string;
  readonly decisions: readonly Decision[];
  /** `null` for a match that was abandoned, or stopped by a fault. */
  readonly result: Result | null;
}

/** A match as it is exported. It names no table and holds no token. */
export interface MatchRecord extends RecordedMatch {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly commitment: string;
  /** A hash of all the other fields. It shows an edit that leaves the match legal, but anyone can recompute it. */
  readonly checksum: string;
}

/** Leaves out whatever else is known of a player, such as their id at the table. */
export function recordedPlayer({ name, bot, look, playedBy }: RecordedPlayer): RecordedPlayer {
  return { name, bot, ...(look !== undefined && { look }), ...(playedBy && { playedBy }) };
}

export function makeRecord(match: RecordedMatch): MatchRecord {
  const { game, rulesVersion, options, seed, players, startedAt, endedAt, decisions, result } = match;
  const body = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game,
    rulesVersion,
    options,
    seed,
    commitment: commitmentOf(match),
    players: players.map(recordedPlayer),
    startedAt,
    endedAt,
    decisions: decisions.map(({ seat, action, by }) => ({ seat, action, by })),
    result,
  } as const;
  return { ...body, checksum: hashOf(body) };
}

/** Why a file is not a match that can be trusted. The command line and the replay page each put these into words. */
export type RecordFault =
  | { readonly code: 'too-large'; readonly megabytes: number }
  | { readonly code: 'empty' | 'cut-short' | 'not-json' | 'not-a-record' }
  | { readonly code: 'newer-format'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'unknown-game'; readonly game: string }
  | { readonly code: 'newer-rules'; readonly game: string; readonly version: number }
  /** The seed, game, rules version and options do not hash to the commitment in the file. */
  | { readonly code: 'broken-commitment' }
  /** The file is consistent, but its commitment is not the one that was shown when the match started. */
  | { readonly code: 'other-commitment' }
  | { readonly code: 'bad-options' | 'bad-seats' }
  /** Counted from 1. */
  | { readonly code: 'illegal-decision'; readonly decision: number }
  | { readonly code: 'decisions-missing' | 'wrong-result' | 'bad-checksum' };

export interface Rejection {
  readonly ok: false;
  readonly fault: RecordFault;
}

export function reject(fault: RecordFault): Rejection {
  return { ok: false, fault };
}
