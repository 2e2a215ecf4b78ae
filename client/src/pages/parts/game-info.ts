import type { SeatRange } from '@three-skulls/shared/engine/game';
import type { GameInfo } from '@three-skulls/shared/protocol/http';
import { callApi } from '../../connection/api';
import { findListing } from '../../games/registry';
import { siteUrl } from '../../ui/browser/navigation';
import { useLoaded } from '../../ui/use-loaded';
import { t } from '../site-words';

let request: Promise<readonly GameInfo[]> | null = null;

function loadGames(): Promise<readonly GameInfo[]> {
  request ??= callApi<readonly GameInfo[]>(siteUrl, 'api/games').catch((error: unknown) => {
    request = null;
    throw error;
  });
  return request;
}

/** What the server says of a game, once it has said it. A new `attempt` asks again if that failed. */
export function useGameInfo(game: string, attempt?: string): GameInfo | undefined {
  return useLoaded(loadGames, attempt).value?.find(({ id }) => id === game);
}

export function titleOf(game: string): string {
  return findListing(game)?.title() ?? game;
}

export function describeGame({ usualMinutes }: GameInfo, seats: SeatRange): string {
  return t('game.facts', { ...seats, ...usualMinutes });
}
