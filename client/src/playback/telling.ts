import type { MatchFeed, Telling } from '../games/contract';

/** What a sentence about the moment on screen needs to know. */
export function tellingOf(feed: MatchFeed): Telling {
  const names = feed.players.value.map(({ name }) => name);
  return { options: feed.options, seat: feed.seat, names, view: feed.shown.value.view };
}
