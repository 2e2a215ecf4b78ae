import type { MeasuresMade, Result } from '../engine/game';
import type { LeagueRow, LeagueTable } from '../engine/league';
import type { RecordedPlayer } from '../engine/record';
import type { Standing } from '../engine/standings';

/** Under the name and with the face that they have today. */
export interface HistoryPlayer extends RecordedPlayer {
  readonly look: number;
  /** A bot was minding this person's seat when the match ended. */
  readonly standIn: boolean;
}

export interface HistoryEntry {
  /** Names the replay of a match that was played here. */
  readonly id: string;
  readonly game: string;
  /** `score-pad` was played with real cards, and has no replay. */
  readonly status: 'finished' | 'abandoned' | 'stopped' | 'score-pad';
  /** ISO 8601, in UTC. */
  readonly endedAt: string;
  /** By seat. */
  readonly players: readonly HistoryPlayer[];
  readonly result: Result | null;
}

/** `GET api/tables/:code/history?game=&before=&limit=`, newest first. `history.csv?game=` holds all of it. */
export interface HistoryPage {
  readonly entries: readonly HistoryEntry[];
  /** Pass it as `before` for the next page; `null` on the last. */
  readonly next: string | null;
}

/**
 * `GET api/tables/:code/standings?game=&offset=&limit=` answers with one of these for each game played, the latest
 * first. `standings.csv?game=` holds all of them.
 */
export interface GameStandings {
  readonly game: string;
  readonly matches: number;
  /** How many are ranked, of whom `standings` is one page. */
  readonly competitors: number;
  readonly standings: readonly Standing[];
}

export interface SeasonInfo {
  readonly name: string;
  /** From 1. The matches before the first named season form season 0, whose name is only a default. */
  readonly number: number;
  /** ISO 8601, in UTC. The opening season has no start, and the current one no end. */
  readonly startedAt: string | null;
  readonly endedAt: string | null;
  readonly matches: number;
  readonly minMatches: number;
  /** Empty until the season has ended, and if nobody ranked had any points. */
  readonly champions: readonly LeagueRow[];
}

/** `GET api/tables/:code/league?season=&number=&game=`. `league.csv` takes the same, and holds the rows. */
export interface League extends LeagueTable {
  readonly season: SeasonInfo;
  /** `null` for all games together. */
  readonly game: string | null;
  /** Those played in this season, the latest first. */
  readonly games: readonly string[];
  /** The latest first. */
  readonly seasons: readonly SeasonInfo[];
}

/** `GET api/tables/:code/people/records?ids=a,b`. It counts matches that have a result, of any game. */
export interface PeopleRecords {
  /** In the order of `ids`. */
  readonly people: readonly { readonly id: string; readonly matches: number; readonly wins: number }[];
  /** Matches in which all of them sat. After a merge each of those counts once. */
  readonly together: number;
}

/**
 * Today's faces: by seat from `GET api/matches/:id/faces`, and by name, as a score pad has them, from
 * `GET api/tables/:code/people/faces?name=Ann&name=Bo`.
 */
export interface Faces {
  readonly looks: readonly number[];
}

/**
 * The body of `POST api/tables/:code/results`, which answers with the `HistoryEntry`. Lists are by seat, and
 * the game's measures are left out when only totals were entered.
 * `DELETE api/tables/:code/results/:id` with `{ token }` takes a result back.
 */
export interface PadResult extends MeasuresMade {
  /** Of anyone at the table. */
  readonly token: string;
  /** Made up by the pad, from 8 to 64 letters, digits and hyphens. Sending it again corrects the earlier result. */
  readonly id: string;
  readonly game: string;
  /** A name that someone at the table has or once had, in any letter case, counts towards their standing. */
  readonly names: readonly string[];
  readonly scores: readonly number[];
  /** From 1, after tie-breaks. By default, from the scores alone. */
  readonly places?: readonly number[];
}
