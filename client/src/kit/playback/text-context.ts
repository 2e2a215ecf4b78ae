import type { GameTypes } from '@three-skulls/shared/engine/game';
import type { MatchFeed, TextContext } from '../contract';

/** What a sentence about the moment on screen needs to know. */
export function textContextOf<Types extends GameTypes>(feed: MatchFeed<Types>): TextContext<Types> {
  const names = feed.players.value.map(({ name }) => name);
  const { rulesVersion, options, seat } = feed;
  return { rulesVersion, options, seat, names, view: feed.shown.value.view };
}
