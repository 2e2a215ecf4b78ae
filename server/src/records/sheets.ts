import { range, sum } from '@three-skulls/shared/engine/lists';
import type { BidCount, Standing } from '@three-skulls/shared/engine/standings';
import type { GameStandings } from '@three-skulls/shared/protocol/records';
import type { PastMatch } from '../store/history';
import { BYTE_ORDER_MARK, csvRows, type Cell } from './csv';

const STANDINGS_HEADINGS = [
  ...['Game', 'Rank', 'Name', 'Bot', 'Played', 'Finished by a stand-in', 'Wins', 'Shared wins'],
  ...['Win %', 'Average score', 'Podium %', 'Average place', 'Bids made %'],
];

const HISTORY_HEADINGS = [
  ...['Match', 'Ended (UTC)', 'Game', 'Status', 'Seat', 'Name', 'Bot', 'Finished by a stand-in'],
  ...['Won', 'Place', 'Score', 'Bids made'],
];

/** One row for each competitor in each game. */
export function standingsSheet(games: readonly GameStandings[]): string {
  const lengths = games.flatMap(({ standings }) => standings.map(({ bidsByRound }) => bidsByRound.length));
  const rounds = range(lengths.reduce((most, length) => Math.max(most, length), 0));
  const headings = [...STANDINGS_HEADINGS, ...rounds.map((round) => `Round ${round + 1} bids made %`)];
  const rows = games.flatMap(({ game, standings }) => standings.map((one) => standingRow(game, one, rounds)));
  return BYTE_ORDER_MARK + csvRows([headings, ...rows]);
}

/** One row for each player in each match, which is the shape that a pivot table wants. */
export async function historySheet(history: AsyncIterable<readonly PastMatch[]>): Promise<string> {
  let sheet = BYTE_ORDER_MARK + csvRows([HISTORY_HEADINGS]);
  for await (const page of history) sheet += csvRows(page.flatMap(matchRows));
  return sheet;
}

function standingRow(game: string, standing: Standing, rounds: readonly number[]): Cell[] {
  const { rank, name, bot, played, standIns, wins, sharedWins, bidsByRound } = standing;
  const allBids = { made: sum(bidsByRound.map(({ made }) => made)), bids: sum(bidsByRound.map(({ bids }) => bids)) };
  return [
    ...[game, rank, name, bot, played, standIns, wins, sharedWins],
    ...[100 * standing.winShare, standing.meanScore, 100 * standing.podiumShare, standing.meanPlace],
    ...[allBids, ...rounds.map((round) => bidsByRound[round])].map(percentMade),
  ];
}

function percentMade(count: BidCount | undefined): number | null {
  return count && count.bids > 0 ? (100 * count.made) / count.bids : null;
}

function matchRows({ id, endedAt, game, status, players, result }: PastMatch): Cell[][] {
  const match = `${status === 'score-pad' ? 'pad' : 'replay'}/${id}`;
  return players.map(({ name, bot, standIn }, seat) => [
    ...[match, new Date(endedAt), game, status, seat + 1, name, bot, Number(standIn ?? false)],
    result && Number(result.winners.includes(seat)),
    result?.places[seat] ?? null,
    result?.scores?.[seat] ?? null,
    result?.bidsMade?.[seat]?.filter((made) => made).length ?? null,
  ]);
}
