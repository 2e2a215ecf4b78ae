import type { Crossing, Square } from '../board/types';
import type { Figure } from '../state';
import { areaOf, isBeside, isFree, isStanding, type Field } from './field';
import { costWithin, pathWithin, reachFor, type Walk } from './reach';
import { statOf } from './stats';

const EXIT_COST = 1;

export function foesBeside(field: Field, figure: Figure, square: Square = figure.square): number {
  let foes = 0;
  for (const other of field.battle.figures) {
    if (other.seat !== figure.seat && isStanding(other) && isBeside(field, square, other.square)) foes++;
  }
  return foes;
}

export function isEngaged(field: Field, figure: Figure): boolean {
  return foesBeside(field, figure) > 0;
}

/** The squares that the figure would cross, from its own; `null` if it cannot stop there. */
export function pathTo(field: Field, figure: Figure, to: Square, walk: Walk): Square[] | null {
  const reach = reachFor(field, figure, walk);
  return reach.squares.includes(to) ? pathWithin(reach, to) : null;
}

export function crossingsFor(field: Field, figure: Figure): Crossing[] {
  return (field.board.crossings[figure.square] ?? []).filter(({ to }) => isFree(field, to));
}

/** The Move that takes Scenario I's Goal off the map: to the gang's own area with a point to spare. */
export function escapePath(field: Field, figure: Figure): Square[] | null {
  if (field.battle.scenario !== 1 || figure.goals === 0 || figure.seat === null) return null;
  if (isEngaged(field, figure)) return null;
  const reach = reachFor(field, figure, 'move');
  const costOf = (square: Square): number => costWithin(reach, square);
  const points = statOf(field, figure, 'movement') - EXIT_COST;
  const [exit] = areaOf(field, figure.seat)
    .filter((square) => costOf(square) <= points && foesBeside(field, figure, square) === 0)
    .sort((one, other) => costOf(one) - costOf(other));
  return exit === undefined ? null : pathWithin(reach, exit);
}
