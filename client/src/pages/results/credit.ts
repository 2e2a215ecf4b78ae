import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { MatchFeed, Player, TextContext } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { shownName } from '../../ui/text/names';

/** Whether the seat's last holder took it over too late for the match to count for them. */
function countsForEarlier(credited: RecordedPlayer | undefined): credited is RecordedPlayer {
  return credited?.playedBy !== undefined && credited.playedBy.at(-1)?.name !== credited.name;
}

/** By seat, whom the match counts for. */
export function creditedPlayers(feed: MatchFeed, credited: readonly RecordedPlayer[]): Player[] {
  return feed.players.value.map((holder, seat) => {
    const earlier = credited[seat];
    if (!countsForEarlier(earlier) || shownName(earlier) === holder.name) return holder;
    return { ...holder, name: shownName(earlier), bot: earlier.bot, look: earlier.look ?? holder.look, standIn: false };
  });
}

/** For sentences about a result. They name whom it counts for, and say "you" only to that person. */
export function creditedContext(feed: MatchFeed, credited: readonly RecordedPlayer[]): TextContext {
  const names = creditedPlayers(feed, credited).map(({ name }) => name);
  const seat = feed.seat !== null && countsForEarlier(credited[feed.seat]) ? null : feed.seat;
  return { ...textContextOf(feed), names, seat };
}
