import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { GameStandings, HistoryPage, League } from '@three-skulls/shared/protocol/records';
import { callApi, fetchText } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';

const MATCHES_TO_A_PAGE = 10;

export function fetchSummary(code: string): Promise<TableSummary> {
  return callApi(siteUrl, tableApiPath(code));
}

/** The first page of competitors in every game, or a later page in one. */
export function fetchStandings(code: string, later?: { game: string; offset: number }): Promise<GameStandings[]> {
  const query = new URLSearchParams(later && { game: later.game, offset: String(later.offset) });
  return callApi(siteUrl, `${tableApiPath(code)}/standings?${query}`);
}

/** `null` is the current season, and all games together. */
export interface LeagueChoice {
  readonly number: number | null;
  readonly game: string | null;
}

export function leagueQuery({ number, game }: LeagueChoice): string {
  return `?${new URLSearchParams({ ...(number !== null && { number: String(number) }), ...(game !== null && { game }) })}`;
}

export function fetchLeague(code: string, choice: LeagueChoice): Promise<League> {
  return callApi(siteUrl, `${tableApiPath(code)}/league${leagueQuery(choice)}`);
}

export function fetchHistory(code: string, before: string | undefined): Promise<HistoryPage> {
  const query = new URLSearchParams({ limit: String(MATCHES_TO_A_PAGE), ...(before !== undefined && { before }) });
  return callApi(siteUrl, `${tableApiPath(code)}/history?${query}`);
}

/** Allowed to whoever saved it, and to the host. */
export async function removePadResult(code: string, id: string, token: string): Promise<void> {
  await fetchText(siteUrl, `${tableApiPath(code)}/results/${encodeURIComponent(id)}`, { token }, 'DELETE');
}
