import { championsOf, leagueTableOf, type Finishers } from '@three-skulls/shared/engine/league';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { countedSeats } from '@three-skulls/shared/engine/standings';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { foldName } from '@three-skulls/shared/protocol/names';
import type { League, SeasonInfo } from '@three-skulls/shared/protocol/records';
import type { StoredTable } from '@three-skulls/shared/table/stored';
import type { PastMatch } from '../store/history';
import { identifierFor, type Identity } from './identity';

const OPENING_SEASON = 'Opening season';

/** Without a season's name or number, it asks for the current one. */
export interface LeagueQuery {
  readonly season?: string | undefined;
  readonly number?: number | undefined;
  readonly game?: string | undefined;
}

interface SeasonPlayed {
  readonly number: number;
  readonly name: string;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly minMatches: number;
  readonly games: Set<string>;
  /** Those of the game that was asked for, newest first. */
  readonly matches: Finishers[];
}

/** Like the standings, the league is counted afresh from the history, which must be that of every game. */
export async function countLeague(
  history: AsyncIterable<readonly PastMatch[]>,
  table: StoredTable,
  query: LeagueQuery,
): Promise<League> {
  const seasons = seasonsOf(table);
  const chosen = chooseSeason(seasons, query);
  const identify = identifierFor(table);
  for await (const page of history) {
    for (const { game, endedAt, players, result } of page) {
      const season = seasons.findLast(({ startedAt }) => startedAt === null || startedAt < endedAt);
      if (!result || !season) continue;
      season.games.add(game);
      if ((query.game ?? game) === game) season.matches.push(finishersOf(identify(players), result.places));
    }
  }

  // A table whose first season was named before anyone played has no opening season to show.
  const shown = seasons.filter((season) => season.number > 0 || season === chosen || season.games.size > 0).map(infoOf);
  return {
    season: itemAt(
      shown.filter(({ number }) => number === chosen.number),
      0,
    ),
    game: query.game ?? null,
    games: [...chosen.games],
    ...leagueTableOf(chosen.matches.toReversed(), chosen.minMatches),
    seasons: shown.reverse(),
  };
}

function seasonsOf({ seasons, settings }: StoredTable): SeasonPlayed[] {
  return [{ name: OPENING_SEASON, startedAt: null }, ...seasons].map(({ name, startedAt }, number) => {
    const next = seasons[number];
    const minMatches = next?.minMatchesBefore ?? settings.minMatches;
    return { number, name, startedAt, endedAt: next?.startedAt ?? null, minMatches, games: new Set(), matches: [] };
  });
}

function chooseSeason(seasons: readonly SeasonPlayed[], { season: name, number }: LeagueQuery): SeasonPlayed {
  const chosen = name
    ? (seasons.findLast((season) => season.name === name) ??
      seasons.findLast((season) => foldName(season.name) === foldName(name)))
    : seasons.at(number ?? -1);
  if (!chosen) throw new Refusal('bad-request', 'season: This table has no such season.');
  return chosen;
}

function finishersOf(identities: readonly Identity[], places: readonly number[]): Finishers {
  return countedSeats(identities, places)
    .map((seat) => ({ entrant: itemAt(identities, seat), place: itemAt(places, seat) }))
    .filter(({ entrant }) => entrant.bot === null);
}

function infoOf({ number, name, startedAt, endedAt, minMatches, matches }: SeasonPlayed): SeasonInfo {
  return {
    name,
    number,
    startedAt: isoTime(startedAt),
    endedAt: isoTime(endedAt),
    matches: matches.length,
    minMatches,
    champions: endedAt === null ? [] : championsOf(matches, minMatches),
  };
}

function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
