import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import { seatRangeOf } from '@three-skulls/shared/games/skull-king/variant';
import { foldName } from '@three-skulls/shared/protocol/names';
import { MAX_NAME_LENGTH } from '@three-skulls/shared/protocol/table';
import { BLANK_LINE, type Pad } from './pad';
import { BLANK_TOTAL } from './totals';

export type SetupFault =
  | { readonly about: 'blank-name' }
  | { readonly about: 'long-name' }
  | { readonly about: 'twins'; readonly name: string }
  | { readonly about: 'too-many'; readonly max: number };

/** Why the game cannot be scored as it is set up. Standings know these players by name alone. */
export function faultIn({ names, options }: Pick<Pad, 'names' | 'options'>): SetupFault | null {
  const { max } = seatRangeOf(options);
  if (names.length > max) return { about: 'too-many', max };
  const folded = names.map(foldName);
  if (folded.includes('')) return { about: 'blank-name' };
  // By code points, since Firefox before 125 has no Intl.Segmenter. The server never counts more.
  if (names.some((name) => [...name.trim()].length > MAX_NAME_LENGTH)) return { about: 'long-name' };
  const twin = names.find((_, seat) => folded.findIndex((name) => name === folded[seat]) < seat);
  return twin === undefined ? null : { about: 'twins', name: twin.trim() };
}

// Players are added and removed only before the first round is scored.

export function withNewPlayer(pad: Pad): Partial<Pad> {
  return withSeats(pad, range(pad.names.length + 1));
}

export function withoutPlayer(pad: Pad, seat: Seat): Partial<Pad> {
  return withSeats(pad, range(pad.names.length).toSpliced(seat, 1));
}

/** `seats` gives the old seat for each new one. Everyone who stays keeps what was entered for them. */
function withSeats({ names, totals, firstDealer, draft, timer }: Pad, seats: readonly Seat[]): Partial<Pad> {
  const moved = <Item>(items: readonly Item[], blank: Item): Item[] => seats.map((seat) => items[seat] ?? blank);
  const alliances = (draft?.round.alliances ?? [])
    .filter((pair) => pair.every((seat) => seats.includes(seat)))
    .map(([one, other]) => [seats.indexOf(one), seats.indexOf(other)] as const);
  return {
    names: moved(names, ''),
    totals: moved(totals, BLANK_TOTAL),
    firstDealer: Math.max(0, seats.indexOf(firstDealer)),
    draft: draft && {
      bidsIn: false,
      round: { ...draft.round, lines: moved(draft.round.lines, BLANK_LINE), alliances },
    },
    timer: { ...timer, spent: moved(timer.spent, 0), turn: null },
  };
}
