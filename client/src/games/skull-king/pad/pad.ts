import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { SeatRound, Round } from '@three-skulls/shared/games/skull-king/scoring';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { PadResult } from '@three-skulls/shared/protocol/records';
import { scheduleOf, variantOf, type Options, type Variant } from '@three-skulls/shared/games/skull-king/variant';
import { inForce } from './bonuses';
import type { ChangeOptions } from './history';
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
  /** All that was entered, also what the present rules do not count. Score them through `roundsOf`. */
  readonly rounds: readonly Round[];
  readonly draft: Draft | null;
  readonly totals: readonly TypedTotal[];
  readonly timer: TurnTimer;
  /** What was last sent to the table's standings, as JSON. */
  readonly posted: string | null;
  /** The last change finished or corrected the game, so its result is sent without another tap. */
  readonly mayPost?: boolean;
}

export interface PadProps {
  readonly pad: Pad;
  /** Can be undone. It is not made, and gives `false`, if another tab has changed the pad unnoticed. */
  readonly change: (changes: Partial<Pad>, options?: ChangeOptions) => boolean;
  /** Keeps what is no entry of anyone's, and so is not undone. */
  readonly note: (changes: Partial<Pick<Pad, 'timer' | 'posted'>>) => void;
}

/** What people have entered, as text to compare. */
export function entriesOf({ id, names, options, mode, firstDealer, rounds, draft, totals }: Pad): string {
  return JSON.stringify([id, names, options, mode, firstDealer, rounds, draft, totals]);
}

export function variantOfPad({ options, names }: Pick<Pad, 'options' | 'names'>): Variant {
  return variantOf(options, names.length);
}

export const BLANK_LINE: SeatRound = { bid: 0, tricks: 0, bonuses: [] };

export function blankRound(cards: number, seats: number): Round {
  return { cards, lines: range(seats).map(() => BLANK_LINE) };
}

export function withLine(round: Round, seat: Seat, change: Partial<SeatRound>): Round {
  return { ...round, lines: round.lines.map((line, at) => (at === seat ? { ...line, ...change } : line)) };
}

/** The rounds as the present rules deal and count them. */
export function roundsOf(pad: Pad): Round[] {
  const variant = variantOfPad(pad);
  const schedule = scheduleOf(variant);
  return pad.rounds.map((round, index) =>
    inForce({ ...round, cards: schedule[index] ?? schedule.at(-1) ?? round.cards }, variant),
  );
}

/** The round to be entered next, or `null` once the game is decided. */
export function draftOf(pad: Pad): Draft | null {
  const { nextCards } = standingOf(variantOfPad(pad), roundsOf(pad));
  if (nextCards === null) return null;
  if (pad.draft === null) return { round: blankRound(nextCards, pad.names.length), bidsIn: false };
  return { ...pad.draft, round: { ...pad.draft.round, cards: nextCards } };
}

export function resultOf(pad: Pad): Result | null {
  if (pad.mode === 'totalled') return resultOfTotals(pad.totals, pad.options.edition);
  return pad.mode === 'rounds' ? standingOf(variantOfPad(pad), roundsOf(pad)).result : null;
}

/** What the table's standings should hold of this game; `null` while it is undecided. */
export function reportOf(pad: Pad): Omit<PadResult, 'token'> | null {
  const result = resultOf(pad);
  if (!result?.scores) return null;
  const { scores, places, bidsMade } = result;
  return { id: pad.id, game: 'skull-king', names: pad.names, scores, places, ...(bidsMade && { bidsMade }) };
}

/** Whether the standings hold nothing of this game that differs from the pad. Only then may a result be sent unasked. */
export function agreesWithStandings(pad: Pad): boolean {
  return pad.posted === null || pad.posted === JSON.stringify(reportOf(pad));
}
