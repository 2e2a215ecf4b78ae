import type { Square } from '../board/types';
import { isStanding, type Field } from '../rules/field';
import { foesBeside, isEngaged } from '../rules/movement';
import { costWithin, pathWithin, reachFor, type Reach } from '../rules/reach';
import type { Figure } from '../state';

/** Where a figure can stop after one Move, and where only after two. */
export function reachOf(field: Field, figure: Figure): { one: Square[]; two: Square[] } {
  if (!isStanding(figure) || isEngaged(field, figure)) return { one: [], two: [] };
  const first = reachFor(field, figure, 'move');
  const two = new Set(secondMoves(field, figure, first).flatMap(({ squares }) => squares));
  for (const square of [figure.square, ...first.squares]) two.delete(square);
  return { one: [...first.squares], two: [...two] };
}

/** The shortest way to a square in one Move or else two, as one path for each. */
export function routeTo(field: Field, figure: Figure, to: Square): Square[][] | null {
  if (!isStanding(figure) || isEngaged(field, figure) || to === figure.square) return null;
  const first = reachFor(field, figure, 'move');
  if (first.squares.includes(to)) return [pathWithin(first, to)];
  const lastLeg = (second: Reach): number => costWithin(second, to);
  const whole = (second: Reach): number => costWithin(first, second.start) + lastLeg(second);
  const [second] = secondMoves(field, figure, first)
    .filter(({ squares }) => squares.includes(to))
    .sort((one, other) => whole(one) - whole(other) || lastLeg(one) - lastLeg(other));
  return second ? [pathWithin(first, second.start), pathWithin(second, to)] : null;
}

function secondMoves(field: Field, figure: Figure, first: Reach): Reach[] {
  return first.squares
    .filter((square) => foesBeside(field, figure, square) === 0)
    .map((square) => reachFor(field, { ...figure, square }, 'move'));
}
