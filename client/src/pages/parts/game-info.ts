import type { SeatRange } from '@three-skulls/shared/engine/game';
import type { GameInfo } from '@three-skulls/shared/protocol/http';
import type { GameListing, GameScreen } from '../../kit/contract';
import { callApi } from '../../connection/api';
import { findListing } from '../../games/registry';
import { siteUrl } from '../../ui/browser/navigation';
import { useLoaded } from '../../ui/hooks';
import { t } from '../site-words';

let request: Promise<readonly GameInfo[]> | null = null;

export function loadGames(): Promise<readonly GameInfo[]> {
  request ??= callApi<readonly GameInfo[]>(siteUrl, 'api/games').catch((error: unknown) => {
    request = null;
    throw error;
  });
  return request;
}

/** The server's description of a game; `undefined` until it loads. Changing `attempt` retries a failed request. */
export function useGameInfo(game: string, attempt?: string): GameInfo | undefined {
  return useLoaded(loadGames, attempt).value?.find(({ id }) => id === game);
}

export function titleOf(game: string): string {
  return findListing(game)?.title() ?? game;
}

export function describeGame({ usualMinutes }: GameInfo, seats: SeatRange): string[] {
  return [t('game.players', { ...seats }), t('game.minutes', { ...usualMinutes })];
}

/** How many can play a game, under one set of options or another. */
export function widestSeats({ seats }: GameInfo, { mostSeats }: GameListing): SeatRange {
  return { min: seats.min, max: mostSeats ?? seats.max };
}

/** A game whose screen has loaded. */
export interface LoadedGame {
  readonly listing: GameListing;
  readonly screen: GameScreen;
}
