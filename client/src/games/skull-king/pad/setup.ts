import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import type { SeatRound, Round } from '@three-skulls/shared/games/skull-king/scoring';
import { scheduleOf, type Options, type Variant } from '@three-skulls/shared/games/skull-king/variant';
import { foldName } from '@three-skulls/shared/protocol/names';
import { maxAlliances, maxBonuses } from './bonuses';
import { variantOfPad, type Pad } from './pad';
import { BLANK_TOTAL } from './totals';
import { freshTimer } from './turn-timer';

export type SetupFault =
  | { readonly about: 'blank-name' }
  | { readonly about: 'twins'; readonly name: string }
  | { readonly about: 'too-many'; readonly max: number };

/** Why the game cannot be scored as it is set up. Standings know these players by name alone. */
export function faultIn({ names, options }: Pick<Pad, 'names' | 'options'>): SetupFault | null {
  const { max } = EDITIONS[options.edition].seats;
  if (names.length > max) return { about: 'too-many', max };
  const folded = names.map(foldName);
  if (folded.includes('')) return { about: 'blank-name' };
  const twin = names.find((_, seat) => folded.findIndex((name) => name === folded[seat]) < seat);
  return twin === undefined ? null : { about: 'twins', name: twin.trim() };
}

/** The changes for adding or removing a player, which is allowed only before the first round is scored. */
export function withPlayers({ timer }: Pad, names: readonly string[]): Partial<Pad> {
  const totals = names.map(() => BLANK_TOTAL);
  return { names, totals, firstDealer: 0, draft: null, timer: freshTimer(names.length, timer.turnSeconds) };
}

/** Other rules, also in mid-game. What was entered is scored again, without whatever the new rules lack. */
export function withOptions(pad: Pad, options: Options): Partial<Pad> {
  const variant = variantOfPad({ ...pad, options });
  const schedule = scheduleOf(variant);
  const refit = (round: Round, index: number): Round => ({
    cards: schedule[index] ?? schedule.at(-1) ?? round.cards,
    lines: round.lines.map((line) => refitLine(line, variant)),
    alliances: maxAlliances(variant) > 0 ? round.alliances : [],
  });
  const draft = pad.draft && { ...pad.draft, round: refit(pad.draft.round, pad.rounds.length) };
  return { options, rounds: pad.rounds.map(refit), draft };
}

function refitLine(line: SeatRound, variant: Variant): SeatRound {
  return {
    ...line,
    bonuses: line.bonuses.filter((kind) => maxBonuses(kind, variant) > 0),
    cannonball: variant.scoring === 'cannonball' && line.cannonball,
    wager: variant.abilities ? line.wager : 0,
  };
}
