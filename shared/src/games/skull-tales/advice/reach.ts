import { isInSight } from '../board/sight';
import { canStandOn, squaresWithin } from '../board/squares';
import type { Square } from '../board/types';
import { enemyCard } from '../pack/cards';
import { routesOf } from '../rules/enemy-moves';
import { isNearPost } from '../rules/enemy-targets';
import { isStanding, type Field } from '../rules/field';
import { foesBeside, isEngaged } from '../rules/movement';
import { costWithin, pathWithin, reachFor, type Reach } from '../rules/reach';
import { rangeOf } from '../rules/stats';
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

/** Where an Enemy could attack a Pirate in its next turn, if no other figure moved first. */
export function threatOf(field: Field, enemy: Figure): Square[] {
  if (!isStanding(enemy) || enemy.asleep) return [];
  const isGuard = enemyCard(field.cards, enemy.card).behaviour === 'guard';
  const afterMoving = routesOf(field, enemy)
    .flatMap(({ to }) => squaresAttackedFrom(field, enemy, to))
    .filter((square) => !isGuard || isNearPost(field, enemy, square));
  const threatened = new Set([...squaresAttackedFrom(field, enemy, enemy.square), ...afterMoving]);
  threatened.delete(enemy.square);
  return [...threatened];
}

function secondMoves(field: Field, figure: Figure, first: Reach): Reach[] {
  return first.squares
    .filter((square) => foesBeside(field, figure, square) === 0)
    .map((square) => reachFor(field, { ...figure, square }, 'move'));
}

function squaresAttackedFrom(field: Field, enemy: Figure, from: Square): Square[] {
  const { board } = field;
  const range = foesBeside(field, enemy, from) > 0 ? 0 : rangeOf(field, enemy);
  const shots = squaresWithin(board, from, range).filter(
    (square) => square !== from && canStandOn(board, square) && isInSight(board, from, square, range),
  );
  return [...(board.touching[from] ?? []), ...shots];
}
