import type { RoundMeasure } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import { countsOf, totalOf, type RoundCount, type Standing } from '@three-skulls/shared/engine/standings';
import { measures } from '@three-skulls/shared/games/registry';
import type { GameStandings, League } from '@three-skulls/shared/protocol/records';
import type { PastMatch } from '../store/history';
import { BYTE_ORDER_MARK, csvRows, type Cell } from './csv';
import { playersOf } from './history';
import type { Identify } from './identity';

const STANDINGS_HEADINGS = [
  ...['Game', 'Rank', 'Name', 'Bot', 'Played', 'Finished by a stand-in', 'Wins', 'Shared wins'],
  ...['Win %', 'Average score', 'Podium %', 'Average place'],
];

const HISTORY_HEADINGS = [
  ...['Match', 'Ended (UTC)', 'Game', 'Status', 'Seat', 'Name', 'Bot', 'Finished by a stand-in'],
  ...['Won', 'Place', 'Score', ...measures.map(({ heading }) => heading)],
];

const LEAGUE_HEADINGS = ['Season', 'Game', 'Rank', 'Name', 'Played', 'Against people', 'Points', 'Points a match'];

/** One row for each competitor in each game. */
export function standingsSheet(games: readonly GameStandings[]): string {
  const everyone = games.flatMap(({ standings }) => standings);
  const columns = measures.flatMap((measure) => measureColumns(measure, everyone));
  const rows = games.flatMap(({ game, standings }) =>
    standings.map((one) => [...standingCells(game, one), ...columns.map(({ count }) => percentMade(count(one)))]),
  );
  return BYTE_ORDER_MARK + csvRows([[...STANDINGS_HEADINGS, ...columns.map(({ heading }) => heading)], ...rows]);
}

/** One row for each person. Someone who is not ranked yet has no rank. */
export function leagueSheet({ season, game, rows }: League): string {
  const cells = rows.map(({ rank, name, played, contested, points }) => [
    ...[season.name, game ?? 'all', rank, name, played, contested, points],
    contested > 0 ? points / contested : null,
  ]);
  return BYTE_ORDER_MARK + csvRows([LEAGUE_HEADINGS, ...cells]);
}

/** One row for each player in each match, which is the shape that a pivot table wants. */
export async function historySheet(history: AsyncIterable<readonly PastMatch[]>, identify: Identify): Promise<string> {
  let sheet = BYTE_ORDER_MARK + csvRows([HISTORY_HEADINGS]);
  for await (const page of history) sheet += csvRows(page.flatMap((match) => matchRows(match, identify)));
  return sheet;
}

function standingCells(game: string, standing: Standing): Cell[] {
  const { rank, name, bot, played, standIns, wins, sharedWins } = standing;
  return [
    ...[game, rank, name, bot, played, standIns, wins, sharedWins],
    ...[100 * standing.winShare, standing.meanScore, 100 * standing.podiumShare, standing.meanPlace],
  ];
}

/** One for all rounds together, and one for each round that anyone has played. */
function measureColumns(measure: RoundMeasure, standings: readonly Standing[]) {
  const rounds = standings.reduce((most, one) => Math.max(most, countsOf(one, measure).length), 0);
  return [
    { heading: `${measure.heading} %`, count: (one: Standing) => totalOf(countsOf(one, measure)) },
    ...range(rounds).map((round) => ({
      heading: `Round ${round + 1} ${measure.heading.toLowerCase()} %`,
      count: (one: Standing) => countsOf(one, measure)[round],
    })),
  ];
}

function percentMade(count: RoundCount | undefined): number | null {
  return count && count.tries > 0 ? (100 * count.made) / count.tries : null;
}

function matchRows(past: PastMatch, identify: Identify): Cell[][] {
  const { id, endedAt, game, status, result } = past;
  const match = `${status === 'score-pad' ? 'pad' : 'replay'}/${id}`;
  return playersOf(past, identify).map(({ name, bot, standIn }, seat) => [
    ...[match, new Date(endedAt), game, status, seat + 1, name, bot, Number(standIn)],
    result && Number(result.winners.includes(seat)),
    result?.places[seat] ?? null,
    result?.scores?.[seat] ?? null,
    ...measures.map((measure) => result?.[`${measure.id}Made`]?.[seat]?.filter(Boolean).length ?? null),
  ]);
}
