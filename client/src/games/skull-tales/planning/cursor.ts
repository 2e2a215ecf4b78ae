import { NOWHERE, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { areaOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { shifted } from '../terrain/grid';

const ARROWS: Readonly<Record<string, readonly [east: number, south: number] | undefined>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Where the cursor starts: on the figure in play, or where it is to be placed. */
export function homeSquare(field: Field, figure: Figure | null): Square {
  if (figure === null) return 0;
  if (figure.square !== NOWHERE) return figure.square;
  return (figure.seat === null ? undefined : areaOf(field, figure.seat)[0]) ?? 0;
}

/** Where a key takes the cursor; `null` for a key that does not move it. */
export function afterKey(field: Field, figure: Figure | null, from: Square, key: string): Square | null {
  const arrow = ARROWS[key];
  if (arrow !== undefined) {
    const next = shifted(field.board, from, ...arrow);
    return next === NOWHERE ? from : next;
  }
  if (key === 'Home') return homeSquare(field, figure);
  const { figures, loot } = field.battle;
  const things = { f: figures, i: loot }[key.toLowerCase()];
  if (things === undefined) return null;
  const squares = things.map(({ square }) => square).filter((square) => square !== NOWHERE);
  const isBackwards = key !== key.toLowerCase();
  const inOrder = squares.toSorted((one, other) => (isBackwards ? other - one : one - other));
  return inOrder.find((square) => (isBackwards ? square < from : square > from)) ?? inOrder[0] ?? from;
}
