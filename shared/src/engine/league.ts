import { itemAt, placesBy, range } from './lists';

/** What the first of a match's people gets. The last gets none, so the average is half of it at any size of match. */
const POINTS_FOR_FIRST = 10;
const MAX_RACERS = 8;
const MAX_RACE_STOPS = 60;

/** A person in a league. The same `key` in two matches is the same person. */
export interface Entrant {
  readonly key: string;
  readonly name: string;
  readonly look: number;
}

/** The people of one match, each once. Bots are left out, so beating them earns nothing. */
export type Finishers = readonly { readonly entrant: Entrant; readonly place: number }[];

export interface LeagueRow {
  /** From 1, and shared by those who are level. `null` until they are ranked. */
  readonly rank: number | null;
  readonly name: string;
  readonly look: number;
  readonly played: number;
  /** Of those, how many were against other people. Only these give points. */
  readonly contested: number;
  /** To two decimals. */
  readonly points: number;
  /** They have played the season's minimum. */
  readonly ranked: boolean;
}

/** How often someone finished ahead of, level with and behind the person in another row. */
export interface HeadToHead {
  readonly row: number;
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

/** The points of the first rows as the season went on. */
export interface Race {
  /** How many matches had been played at each stop, from 0. A long season is sampled evenly. */
  readonly matches: readonly number[];
  /** By row, then by stop. */
  readonly points: readonly (readonly number[])[];
}

export interface LeagueTable {
  /** Best first, and those who are ranked before the rest. */
  readonly rows: readonly (LeagueRow & { readonly headToHead: readonly HeadToHead[] })[];
  readonly race: Race;
}

interface Tally {
  readonly entrant: Entrant;
  played: number;
  contested: number;
  points: number;
}

/** Evenly spaced from first to last, by the share of the other people beaten. A tie is half a win. */
export function pointsFor(place: number, finishers: readonly { readonly place: number }[]): number {
  const rivals = finishers.length - 1;
  if (rivals === 0) return 0;
  // The list holds this finisher too, whose tie with themselves is taken off first.
  let beaten = -0.5;
  for (const other of finishers) beaten += other.place > place ? 1 : other.place === place ? 0.5 : 0;
  return (POINTS_FOR_FIRST * beaten) / rivals;
}

/** `matches` are a season's, earliest first. */
export function leagueTableOf(matches: readonly Finishers[], minMatches: number): LeagueTable {
  const ranking = rankingOf(matches, minMatches);
  const rowByKey = new Map(ranking.map(({ key }, row) => [key, row]));
  const headToHeads = headToHeadsOf(matches, rowByKey);
  return {
    rows: ranking.map(({ row }, index) => ({ ...row, headToHead: itemAt(headToHeads, index) })),
    race: raceOf(matches, rowByKey),
  };
}

/** Whoever is ranked first, unless they have no points. */
export function championsOf(matches: readonly Finishers[], minMatches: number): LeagueRow[] {
  return rankingOf(matches, minMatches)
    .map(({ row }) => row)
    .filter(({ rank, points }) => rank === 1 && points > 0);
}

/** By points, and then by who needed fewer matches for them. */
function rankingOf(matches: readonly Finishers[], minMatches: number): { key: string; row: LeagueRow }[] {
  const tallies = talliesOf(matches).map((tally) => ({
    ...tally,
    points: rounded(tally.points),
    ranked: tally.played >= minMatches,
  }));
  const places = placesBy(
    tallies.map(({ ranked, points, contested }) => [Number(ranked), points, points > 0 ? -contested : 0]),
  );
  return tallies
    .map((tally, index) => ({ ...tally, place: itemAt(places, index) }))
    .sort((one, other) => one.place - other.place || other.played - one.played)
    .map(({ entrant: { key, name, look }, place, ...tally }) => ({
      key,
      row: { rank: tally.ranked ? place : null, name, look, ...tally },
    }));
}

function talliesOf(matches: readonly Finishers[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const finishers of matches) {
    for (const { entrant, place } of finishers) {
      const tally = tallies.get(entrant.key) ?? { entrant, played: 0, contested: 0, points: 0 };
      tallies.set(entrant.key, tally);
      tally.played++;
      if (finishers.length > 1) tally.contested++;
      tally.points += pointsFor(place, finishers);
    }
  }
  return [...tallies.values()];
}

/** By row. Each lists only those whom that person has met. */
function headToHeadsOf(matches: readonly Finishers[], rowByKey: ReadonlyMap<string, number>): HeadToHead[][] {
  const records = range(rowByKey.size).map((): Record<keyof HeadToHead, number>[] => []);
  for (const finishers of matches) {
    const met = finishers.map(({ entrant, place }) => ({ row: rowByKey.get(entrant.key) ?? -1, place }));
    for (const one of met) {
      const byRival = itemAt(records, one.row);
      for (const other of met) {
        if (other === one) continue;
        const record = (byRival[other.row] ??= { row: other.row, ahead: 0, level: 0, behind: 0 });
        if (one.place < other.place) record.ahead++;
        else if (one.place > other.place) record.behind++;
        else record.level++;
      }
    }
  }
  return records.map((byRival) => Object.values(byRival));
}

function raceOf(matches: readonly Finishers[], rowByKey: ReadonlyMap<string, number>): Race {
  const legs = Math.min(matches.length, MAX_RACE_STOPS);
  const stops = [0, ...range(legs).map((leg) => Math.round(((leg + 1) * matches.length) / legs))];
  const totals = range(rowByKey.size).map(() => 0);
  const points = totals.slice(0, MAX_RACERS).map((): number[] => []);
  stops.forEach((stop, index) => {
    for (const finishers of matches.slice(stops[index - 1] ?? 0, stop)) {
      for (const { entrant, place } of finishers) {
        const row = rowByKey.get(entrant.key) ?? -1;
        totals[row] = itemAt(totals, row) + pointsFor(place, finishers);
      }
    }
    points.forEach((line, row) => line.push(rounded(itemAt(totals, row))));
  });
  return { matches: stops, points };
}

/** Thirds that were added in another order must still come out level. */
function rounded(points: number): number {
  return Math.round(100 * points) / 100;
}
