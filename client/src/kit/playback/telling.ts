import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { MatchFeed, Telling } from '../contract';

/** What a sentence about the moment on screen needs to know. */
export function tellingOf<Types extends GameTypes>(feed: MatchFeed<Types>): Telling<Types> {
  const names = feed.players.value.map(({ name }) => name);
  return { options: feed.options, seat: feed.seat, names, view: feed.shown.value.view };
}
