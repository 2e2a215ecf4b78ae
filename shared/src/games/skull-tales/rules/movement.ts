import { WATER_COST } from '../board/distances';
import type { Crossing, Square } from '../board/types';
import type { Figure } from '../state';
import { areaOf, isBeside, isFree, isStanding, type Field } from './field';
import { hasTalent, statOf } from './stats';

export type Walk = 'move' | 'disengage';

/** Where one Move or Disengage can take a figure. */
export interface Reach {
  readonly start: Square;
  /** Where it may stop, nearest first. */
  readonly squares: readonly Square[];
  /** By square: points of movement, or `UNREACHED`. */
  readonly costs: Uint8Array;
  /** By square: the one before it on the path. */
  readonly previous: Uint16Array;
}

const UNREACHED = 255;
const FRIEND = 1;
const FOE = 2;
const BESIDE_FOE = 4;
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

/** Dijkstra's search, with one bucket of squares for each cost. It does not ask whether the figure is engaged. */
export function reachFor(field: Field, figure: Figure, walk: Walk): Reach {
  const { steps, terrain } = field.board;
  const movement = statOf(field, figure, 'movement');
  const points = walk === 'move' ? movement : Math.ceil(movement / 2);
  const waterCost = hasTalent(field, figure, 'swimmer') ? 1 : WATER_COST;
  const presence = presenceAround(field, figure);
  const costs = new Uint8Array(terrain.length).fill(UNREACHED);
  const previous = new Uint16Array(terrain.length);
  const squares = [];
  const buckets: Square[][] = [[figure.square]];
  costs[figure.square] = 0;

  for (let cost = 0; cost < buckets.length; cost++) {
    for (const square of buckets[cost] ?? []) {
      const present = presence[square] ?? 0;
      if (cost > 0 && !(present & FRIEND)) squares.push(square);
      if (cost === points || (cost > 0 && present & BESIDE_FOE)) continue;
      for (const next of steps[square] ?? []) {
        // The cost of a step depends only on where it lands, so the first way found to a square is the cheapest.
        if (costs[next] !== UNREACHED || (presence[next] ?? 0) & FOE) continue;
        const total = cost + (terrain[next] === 'water' ? waterCost : 1);
        if (total > points) continue;
        costs[next] = total;
        previous[next] = square;
        (buckets[total] ??= []).push(next);
      }
    }
  }
  return { start: figure.square, squares, costs, previous };
}

/** The squares that the figure would cross, from its own; `null` if it cannot stop there. */
export function pathTo(field: Field, figure: Figure, to: Square, walk: Walk): Square[] | null {
  const reach = reachFor(field, figure, walk);
  return reach.squares.includes(to) ? pathWithin(reach, to) : null;
}

export function pathWithin(reach: Reach, to: Square): Square[] {
  const path = [to];
  for (let square = to; square !== reach.start;) {
    square = reach.previous[square] ?? reach.start;
    path.push(square);
  }
  return path.reverse();
}

export function crossingsFor(field: Field, figure: Figure): Crossing[] {
  return (field.board.crossings[figure.square] ?? []).filter(({ to }) => isFree(field, to));
}

/** The Move that takes Scenario I's Goal off the map: to the gang's own area with a point to spare. */
export function escapePath(field: Field, figure: Figure): Square[] | null {
  if (field.battle.scenario !== 1 || figure.goals === 0 || figure.seat === null) return null;
  if (isEngaged(field, figure)) return null;
  const reach = reachFor(field, figure, 'move');
  const costOf = (square: Square): number => reach.costs[square] ?? UNREACHED;
  const points = statOf(field, figure, 'movement') - EXIT_COST;
  const [exit] = areaOf(field, figure.seat)
    .filter((square) => costOf(square) <= points && foesBeside(field, figure, square) === 0)
    .sort((one, other) => costOf(one) - costOf(other));
  return exit === undefined ? null : pathWithin(reach, exit);
}

function presenceAround({ battle, board }: Field, figure: Figure): Uint8Array {
  const presence = new Uint8Array(board.terrain.length);
  const note = (square: Square, flag: number): void => {
    presence[square] = (presence[square] ?? 0) | flag;
  };
  for (const other of battle.figures) {
    if (!isStanding(other) || other.id === figure.id) continue;
    if (other.seat === figure.seat) {
      note(other.square, FRIEND);
      continue;
    }
    note(other.square, FOE);
    for (const square of board.beside[other.square] ?? []) note(square, BESIDE_FOE);
  }
  return presence;
}
