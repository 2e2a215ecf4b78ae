import type { Progress, SeatRange, StandingQuestion } from '../engine/game';
import type { PersonCard } from './people';
import type { Phase, TableSettings } from './table';

/** `GET api/site` answers with this. */
export interface SiteInfo {
  /** What invite links start with; `null` for the address that the client is already using. */
  readonly inviteBase: string | null;
  /** The client came by `localhost`, and the server cannot see by which address other devices reach it. */
  readonly askForAddress?: true;
}

/** `GET api/games` answers with a list of these. */
export interface GameInfo {
  readonly id: string;
  /** With the default options. */
  readonly seats: SeatRange;
  readonly usualMinutes: { readonly from: number; readonly to: number };
  /** A JSON Schema of the options, without any content pack. */
  readonly optionsSchema: unknown;
  /** `GET api/games/:id/packs` lists the server's own packs by name, and `…/packs/:name` gives one as text. */
  readonly packs: { readonly option: string; readonly mostBytes: number } | null;
  /** What a player at a slow table can answer beforehand. */
  readonly standingQuestions: readonly Pick<StandingQuestion, 'id' | 'choices'>[];
}

/** `GET api/tables/:code` answers with one of these, and `GET api/tables` with one for each listed table. */
export interface TableSummary {
  readonly code: string;
  readonly title: string;
  readonly pace: TableSettings['pace'];
  readonly game: string;
  readonly phase: Phase;
  readonly host: string;
  readonly players: readonly string[];
  readonly freeSeats: number;
  readonly locked: boolean;
  readonly progress: Progress | null;
}

// `GET api/tables/:code/regulars` answers with a `PersonCard` for each absent person whom a visitor might be.

/** `POST api/tables/:code/who`, given `{ token }`, answers with this. */
export interface TokenHolder extends PersonCard {
  /** The token is that of an owner's link which has yet to be opened. */
  readonly isOwnerLink?: true;
}

/** `POST api/tables/:code/turn`, given `{ token }`, answers with this. It does not wake the table. */
export interface TurnStatus {
  /** Only a slow table waits for someone who is not there. */
  readonly yourMove: boolean;
  /** `null` where there is no clock, or it has been stopped. */
  readonly msLeft: number | null;
}

/**
 * A table that a browser has been at. `GET api/browser/tables` lists those that its cookies still open. `PUT` with
 * `{ code, token }` sets or renews a cookie, and `DELETE` with `{ code }` removes it.
 */
export interface RememberedTable {
  readonly code: string;
  readonly token: string;
  readonly name: string;
  readonly game: string;
  readonly owner: boolean;
  readonly visitedAt: number;
}

/** The body of `POST api/tables`, which answers with the host's `{ code, token }`. */
export interface OpenRequest extends Partial<TableSettings> {
  readonly name: string;
  readonly game: string;
  readonly options?: unknown;
  /** The server's `CREATE_PASSWORD`, if it has one. */
  readonly password?: string | undefined;
}

/** The body of `POST api/tables/:code/join`: a name for a newcomer, or a token for someone who has been before. */
export interface JoinRequest {
  readonly name?: string;
  readonly watch?: boolean;
  readonly token?: string;
  /** The token of an owner's link, beside one's own: it makes that person an owner. */
  readonly ownerLink?: string;
  /** What to call this device in its person's list, such as `Safari, iPhone`. */
  readonly device?: string;
  /** Sent when rejoining unasked. If another visit has taken the seat since, this one is refused as `replaced`. */
  readonly resume?: string;
  /** Which build of the web client is asking. Any but the server's own is refused as `wrong-version`. */
  readonly build?: string | undefined;
}

export interface Admission {
  readonly token: string;
  readonly visit: string;
  /** A Colyseus seat reservation. */
  readonly reservation: {
    readonly name: string;
    readonly sessionId: string;
    readonly roomId: string;
    readonly processId: string;
  };
}
