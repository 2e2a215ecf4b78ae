import { rangeBetween } from '@three-skulls/shared/games/skull-tales/board/squares';
import type { Board, Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { FILLS, type Fill } from '../art/fills';
import { BEADS, INTENT_TIP } from '../art/marks';
import { LAYERS } from './layers';
import { arrow, filled, type Mark } from './strokes';

/** The gravest first. */
const DANGERS = ['rival', 'enemy', 'acted', 'possible'] as const;
/** At full strength, a foe's whole Move would outshout the figures. */
const WALK_ALPHA = 0.55;
const INTENT_LIFT = 0.7;

/** The squares that each kind of foe can strike. `FILLS` says what each kind means. */
export type DangerSquares = Readonly<Partial<Record<(typeof DANGERS)[number], readonly Square[]>>>;

function shaded(board: Board, squares: readonly Square[], fill: Fill): Mark[] {
  return [
    ...filled(board, squares, fill, LAYERS.dangerWashes, 'wash'),
    ...filled(board, squares, fill, LAYERS.dangerPatterns, 'pattern'),
  ];
}

/** A square shows only its gravest danger. */
export function dangerMarks(board: Board, dangers: DangerSquares): Mark[] {
  const unmarked = new Set(DANGERS.flatMap((kind) => dangers[kind] ?? []));
  return DANGERS.flatMap((kind) => {
    const squares = (dangers[kind] ?? []).filter((square) => unmarked.delete(square));
    return shaded(board, squares, FILLS[kind]);
  });
}

/** Where a rival could strike only by spending Destiny. That can be most of a map, so it is dotted and not shaded. */
export function destinyMarks(board: Board, squares: readonly Square[]): Mark[] {
  return filled(board, squares, FILLS.possible, LAYERS.dangerPatterns, 'pattern');
}

/** One foe's reach: tiled where it can walk, and shaded where it can only strike. */
export function foeReachMarks(
  board: Board,
  { moves, strikes }: { readonly moves: readonly Square[]; readonly strikes: readonly Square[] },
  kind: keyof DangerSquares = 'enemy',
): Mark[] {
  const beyond = strikes.filter((square) => !moves.includes(square));
  const walks = filled(board, moves, FILLS.foe, LAYERS.dangerPatterns).map((mark) => ({ ...mark, alpha: WALK_ALPHA }));
  return [...walks, ...shaded(board, beyond, FILLS[kind])];
}

/** The squares that the player's own attack can reach. */
export function rangeMarks(board: Board, squares: readonly Square[]): Mark[] {
  return filled(board, squares, FILLS.range, LAYERS.washes);
}

/** An arc from an Enemy to whom it would go for. Between neighbours it is flat, or its tip would land on a face. */
export function intentMarks(board: Board, ends: readonly [Square, Square]): Mark[] {
  const lift = rangeBetween(board, ...ends) > 1 ? INTENT_LIFT : 0;
  return arrow(board, ends, { bead: BEADS.intent, tip: INTENT_TIP, lift });
}
