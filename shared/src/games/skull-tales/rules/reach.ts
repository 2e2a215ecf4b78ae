import { WATER_COST } from '../board/distances';
import { MAX_SQUARES_ACROSS } from '../board/drawing';
import type { Square } from '../board/types';
import type { Figure } from '../state';
import { isStanding, type Field } from './field';
import { hasTalent, statOf } from './stats';

export type Walk = 'move' | 'disengage';

/** Where one Move or Disengage can take a figure. */
export interface Reach {
  readonly start: Square;
  /** Where it may stop, nearest first. */
  readonly squares: readonly Square[];
  /** Every square that it can enter, with the cheapest way there. */
  readonly steps: readonly Step[];
}

interface Step {
  readonly square: Square;
  /** Points of movement from the start. */
  readonly cost: number;
  readonly previous: Step | null;
}

const FRIEND = 1;
const BESIDE_FOE = 2;
/** A foe stands there, or a way there has been found already. */
const CLOSED = 4;

/** By square, for the search under way. Bots search thousands of times a second, and allocating an array would be the slowest part. */
const marks = new Uint8Array(MAX_SQUARES_ACROSS ** 2);

/** Dijkstra's search, with one bucket of steps for each cost. It does not ask whether the figure is engaged. */
export function reachFor(field: Field, figure: Figure, walk: Walk): Reach {
  const { board } = field;
  const movement = statOf(field, figure, 'movement');
  const points = walk === 'move' ? movement : Math.ceil(movement * field.core.disengageShare);
  const waterCost = hasTalent(field, figure, 'swimmer') ? 1 : WATER_COST;
  const squares = [];
  const steps = [];
  const buckets: Step[][] = [[{ square: figure.square, cost: 0, previous: null }]];
  markFigures(field, figure);

  for (let cost = 0; cost < buckets.length; cost++) {
    for (const step of buckets[cost] ?? []) {
      const present = marks[step.square] ?? 0;
      steps.push(step);
      if (cost > 0 && !(present & FRIEND)) squares.push(step.square);
      if (cost === points || (cost > 0 && present & BESIDE_FOE)) continue;
      for (const square of board.steps[step.square] ?? []) {
        if ((marks[square] ?? 0) & CLOSED) continue;
        // The cost of a step depends only on where it lands, so the first way found to a square is the cheapest.
        mark(square, CLOSED);
        const total = cost + (board.terrain[square] === 'water' ? waterCost : 1);
        if (total <= points) (buckets[total] ??= []).push({ square, cost: total, previous: step });
      }
    }
  }
  return { start: figure.square, squares, steps };
}

/** Points of movement; infinite for a square that is out of reach. */
export function costWithin(reach: Reach, to: Square): number {
  return stepTo(reach, to)?.cost ?? Infinity;
}

/** The squares that the figure would cross, from its own. */
export function pathWithin(reach: Reach, to: Square): Square[] {
  const path = [];
  for (let step = stepTo(reach, to); step !== null; step = step.previous) path.push(step.square);
  return path.reverse();
}

function stepTo({ steps }: Reach, to: Square): Step | null {
  return steps.find(({ square }) => square === to) ?? null;
}

function markFigures({ battle, board }: Field, figure: Figure): void {
  marks.fill(0);
  mark(figure.square, CLOSED);
  for (const other of battle.figures) {
    if (!isStanding(other) || other.id === figure.id) continue;
    if (other.seat === figure.seat) {
      mark(other.square, FRIEND);
      continue;
    }
    mark(other.square, CLOSED);
    for (const square of board.beside[other.square] ?? []) mark(square, BESIDE_FOE);
  }
}

function mark(square: Square, flag: number): void {
  marks[square] = (marks[square] ?? 0) | flag;
}
