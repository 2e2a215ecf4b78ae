import type { GameTypes, Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Values } from '../ui/text/catalogue';
import { formatList } from '../ui/text/format';
import { t } from './words';
import type { MatchFeed, TextContext } from './contract';

/** The players' names by seat, and the seat of the reader, who is called "you". */
export interface Roster {
  readonly seat: Viewer;
  readonly names: readonly string[];
}

export function nameOf(seat: Seat, { names }: Roster): string {
  return itemAt(names, seat);
}

/** The values for a sentence about one player: `{{name}}`, and the context that picks its `_you` form for the reader. */
export function about(seat: Seat, roster: Roster): { readonly name: string; readonly context: 'you' | undefined } {
  return { name: nameOf(seat, roster), context: seat === roster.seat ? 'you' : undefined };
}

/**
 * For a sentence in which `{{name}}` does something to `{{target}}`. Its `_you` form is for the reader who does it, and
 * its `_atYou` form for the reader to whom it is done.
 */
export function versus(seat: Seat, target: Seat, roster: Roster): Values {
  const { name, context } = about(seat, roster);
  return { name, target: nameOf(target, roster), context: context ?? (target === roster.seat ? 'atYou' : undefined) };
}

/** For a sentence about `count` players. If the reader is one, it takes its `_you` form and `{{names}}` are the rest. */
export function aboutAll(seats: readonly Seat[], roster: Roster): Values {
  const others = seats.filter((seat) => seat !== roster.seat).map((seat) => nameOf(seat, roster));
  return { names: formatList(others), count: seats.length, context: others.length < seats.length ? 'you' : undefined };
}

/** Stands alone, as a caption does: "You" or "Ann". It never goes into a sentence. */
export function captionOf(seat: Seat, roster: Roster): string {
  return seat === roster.seat ? t('you') : nameOf(seat, roster);
}

/** What a sentence about the moment on screen needs to know. */
export function textContextOf<Types extends GameTypes>(feed: MatchFeed<Types>): TextContext<Types> {
  const names = feed.players.value.map(({ name }) => name);
  const { rulesVersion, options, seat } = feed;
  return { rulesVersion, options, seat, names, view: feed.shown.value.view };
}
