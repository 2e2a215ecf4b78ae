import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { SeatRound, Round } from '@three-skulls/shared/games/skull-king/scoring';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { PadResult } from '@three-skulls/shared/protocol/records';
import { variantOf, type Options, type Variant } from '@three-skulls/shared/games/skull-king/variant';
import { resultOfTotals, type TypedTotal } from './totals';
import type { TurnTimer } from './turn-timer';

/** The round being entered. Tricks are asked for once the bids are in. */
export interface Draft {
  readonly round: Round;
  readonly bidsIn: boolean;
}

/** In `totals` the final totals are being typed; in `totalled` their result is shown. */
export const MODES = ['setup', 'rounds', 'totals', 'totalled'] as const;

/** One game with real cards, as it is kept in the browser. */
export interface Pad {
  /** Names this game to the server, so that sending its result twice counts it once. */
  readonly id: string;
  readonly names: readonly string[];
  readonly options: Options;
  readonly mode: (typeof MODES)[number];
  readonly firstDealer: Seat;
  readonly rounds: readonly Round[];
  readonly draft: Draft | null;
  readonly totals: readonly TypedTotal[];
  readonly timer: TurnTimer;
  /** What was last sent to the table's standings, as JSON. */
  readonly posted: string | null;
}

export interface PadProps {
  readonly pad: Pad;
  readonly change: (changes: Partial<Pad>) => void;
}

export function variantOfPad({ options, names }: Pick<Pad, 'options' | 'names'>): Variant {
  return variantOf(options, names.length);
}

export function blankRound(cards: number, seats: number): Round {
  return { cards, lines: range(seats).map(() => ({ bid: 0, tricks: 0, bonuses: [] })) };
}

export function withLine(round: Round, seat: Seat, change: Partial<SeatRound>): Round {
  return { ...round, lines: round.lines.map((line, at) => (at === seat ? { ...line, ...change } : line)) };
}

/** The round to be entered next, or `null` once the game is decided. */
export function draftOf(pad: Pad): Draft | null {
  const { nextCards } = standingOf(variantOfPad(pad), pad.rounds);
  if (nextCards === null) return null;
  if (pad.draft === null) return { round: blankRound(nextCards, pad.names.length), bidsIn: false };
  return { ...pad.draft, round: { ...pad.draft.round, cards: nextCards } };
}

export function resultOf(pad: Pad): Result | null {
  if (pad.mode === 'totalled') return resultOfTotals(pad.totals, pad.options.edition);
  return pad.mode === 'rounds' ? standingOf(variantOfPad(pad), pad.rounds).result : null;
}

/** What the table's standings should hold of this game; `null` while it is undecided. */
export function reportOf(pad: Pad): Omit<PadResult, 'token'> | null {
  const result = resultOf(pad);
  if (!result?.scores) return null;
  const { scores, places, bidsMade } = result;
  return { id: pad.id, game: 'skull-king', names: pad.names, scores, places, ...(bidsMade && { bidsMade }) };
}
