import type { BotLevel } from '../engine/bots';
import type { Seat, SeatRange } from '../engine/game';
import type { News, TableDetails } from './people';

export const MAX_SEATS = 9;
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 300;

/** For a table's title, and a season's name. */
export const MAX_TITLE_LENGTH = 40;
export const MAX_MIN_MATCHES = 100;

export const MAX_LIVE_CLOCK_SECONDS = 86_400;
export const SLOW_CLOCK_SECONDS = { min: 10, max: 14 * 86_400 } as const;

export const PACES = ['normal', 'instant', 'slow'] as const;
export const CLOCK_MODES = ['off', 'decision', 'bank'] as const;
export const EMOTES = ['ahoy', 'well-played', 'laugh', 'gasp', 'argh', 'hurry'] as const;

export type Emote = (typeof EMOTES)[number];

export interface Clock {
  readonly mode: (typeof CLOCK_MODES)[number];
  /** For each decision, or for each player's whole match. */
  readonly seconds: number;
}

/** What the host decides about a table, whatever the game. */
export interface TableSettings {
  /**
   * `instant` drops the pauses that exist for people's eyes, and shortens no clock or grace period. `slow` is played
   * over days: it has no stand-ins, and goes on with nobody there.
   */
  readonly pace: (typeof PACES)[number];
  readonly clock: Clock;
  /** How long an absent person is waited for before a bot minds their seat, or someone else becomes host. */
  readonly graceSeconds: number;
  readonly listed: boolean;
  readonly locked: boolean;
  readonly chat: boolean;
  readonly hints: boolean;
  /** Questions put out of turn last this many times as long as their game says. */
  readonly interruptScale: number;
  /** Empty for a table that has none. */
  readonly title: string;
  /** Draws the order of the seats afresh for each match. */
  readonly shuffleSeats: boolean;
  /** How many matches of a season someone must play before the league ranks them. */
  readonly minMatches: number;
}

export const DEFAULT_SETTINGS: TableSettings = {
  pace: 'normal',
  clock: { mode: 'off', seconds: 60 },
  graceSeconds: 30,
  listed: false,
  locked: false,
  chat: true,
  hints: false,
  interruptScale: 1,
  title: '',
  shuffleSeats: false,
  minMatches: 3,
};

/** `stopped` follows a fault in a game's rules or bot. An abandoned match goes straight back to `lobby`. */
export type Phase = 'lobby' | 'playing' | 'finished' | 'stopped';

/** Why a match stands still: the host said so, no player is there (at a slow table, they all keep missing deadlines), or the server cannot save. */
export type Pause = 'host' | 'empty' | 'store';

export interface PersonInfo {
  readonly id: string;
  /** Exactly as typed. */
  readonly name: string;
  /** 1 for the first with this name, 2 for the next, and so on. */
  readonly namesake: number;
  /** Picks a portrait. */
  readonly look: number;
  readonly bot: BotLevel | null;
  readonly connected: boolean;
  /** Will play the next match. */
  readonly seated: boolean;
  readonly muted: boolean;
  /** A seat in the running match that this person has asked the host for. */
  readonly wantsSeat: Seat | null;
}

/** Times are milliseconds by this device's own `Date.now()`, however wrongly that is set. */
export interface Countdown {
  readonly endsAt: number;
  readonly seconds: number;
}

export interface SeatInfo {
  readonly personId: string;
  /** The table is waiting for this seat. */
  readonly asked: boolean;
  /** A bot is minding the seat for a person who is away, or who has resigned it. */
  readonly standIn: boolean;
  readonly resigned: boolean;
  /** The time left to answer. */
  readonly countdown: Countdown | null;
  /** The time left before a bot stands in. */
  readonly grace: Countdown | null;
  /** What was left in the player's bank when they were last asked. */
  readonly bankSeconds: number | null;
}

export interface MatchInfo {
  /** Also names the replay, once the match has ended. */
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: unknown;
  readonly commitment: string;
}

/** What the next match will be. */
export interface NextMatch {
  readonly game: string;
  readonly options: unknown;
  readonly seats: SeatRange;
}

/** A table as everyone at it may see it. */
export interface TableInfo extends Omit<TableDetails, 'settings' | 'devices' | 'standingAnswers'> {
  readonly code: string;
  readonly phase: Phase;
  readonly hostId: string;
  readonly settings: TableSettings;
  readonly plan: NextMatch;
  /** In the order in which they would sit: everyone with a seat, and every spectator who is connected. */
  readonly people: readonly PersonInfo[];
  /** The match being played or just ended; `null` in the lobby. */
  readonly match: MatchInfo | null;
  /** The last match that ended here. */
  readonly lastMatchId: string | null;
  readonly seats: readonly SeatInfo[];
  readonly paused: Pause | null;
}

export type ChatLine = {
  readonly id: number;
  readonly personId: string;
  readonly name: string;
} & ({ readonly text: string; readonly news?: News } | { readonly emote: Emote });

/** A new bot takes the first of these that is free, or else the last. */
export const BOT_NAMES = [
  'Barnacle',
  'Doubloon',
  'Grog',
  'Marlin',
  'Cutlass',
  'Kelp',
  'Rigger',
  'Squall',
  'Fathom',
  'Deckhand',
] as const;

/** A name that tells twins apart. */
export function displayName({ name, namesake }: Pick<PersonInfo, 'name' | 'namesake'>): string {
  return namesake > 1 ? `${name} (${namesake})` : name;
}
