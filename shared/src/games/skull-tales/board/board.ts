import { range } from '../../../engine/lists';
import type { Scenario } from '../pack/types';
import { readDrawing } from './drawing';
import { isLineOpen } from './sight';
import { canStandOn, columnOf, hasWall, levelOf, rowOf, squareAt } from './squares';
import { NOWHERE, type Board, type Crossing, type Layout, type Square } from './types';

type Direction = readonly [across: number, down: number];

const STRAIGHT: readonly Direction[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const DIAGONAL: readonly Direction[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
/** Straight ones first, so that a path does not zigzag when it need not. */
const DIRECTIONS = [...STRAIGHT, ...DIAGONAL];

const BOARDS_KEPT = 12;
/** Each table holds its own copy of a pack, so boards are shared by their drawing. */
const boardsByDrawing = new Map<string, Board>();
const boardsByScenario = new WeakMap<Scenario, Board>();

export function boardOf(scenario: Scenario): Board {
  const known = boardsByScenario.get(scenario);
  if (known) return known;
  const board = boardsByDrawing.get(scenario.map) ?? buildBoard(readDrawing(scenario.map));
  if (boardsByDrawing.size >= BOARDS_KEPT) boardsByDrawing.clear();
  boardsByDrawing.set(scenario.map, board);
  boardsByScenario.set(scenario, board);
  return board;
}

function buildBoard(layout: Layout): Board {
  const squares = range(layout.terrain.length);
  const plateau = plateausOf(layout);
  const ground = { ...layout, plateau };
  const touching = squares.map((from) =>
    canStandOn(layout, from)
      ? neighboursOf(layout, from, DIRECTIONS).filter((to) => canStandOn(layout, to) && isLineOpen(ground, from, to))
      : [],
  );
  const beside = touching.map((near, from) => near.filter((to) => levelOf(layout, to) === levelOf(layout, from)));
  return {
    ...ground,
    touching,
    beside,
    steps: beside.map((near, from) => near.filter((to) => !cutsCorner(layout, from, to))),
    crossings: touching.map((near, from) => [...climbsFrom(layout, from, near), ...jumpsFrom(layout, from)]),
    sightCache: new Uint8Array(squares.length ** 2),
    distanceCache: squares.map(() => null),
  };
}

function shifted(layout: Layout, square: Square, direction: Direction): Square {
  return squareAt(layout, columnOf(layout, square) + direction[0], rowOf(layout, square) + direction[1]);
}

function neighboursOf(layout: Layout, square: Square, directions: readonly Direction[]): Square[] {
  return directions.map((direction) => shifted(layout, square, direction)).filter((next) => next !== NOWHERE);
}

function plateausOf(layout: Layout): number[] {
  const plateau = layout.terrain.map(() => 0);
  const spread = (square: Square, number: number): void => {
    if (layout.terrain[square] !== 'high' || plateau[square] !== 0) return;
    plateau[square] = number;
    for (const next of neighboursOf(layout, square, STRAIGHT)) spread(next, number);
  };
  for (const square of plateau.keys()) spread(square, square + 1);
  return plateau;
}

/** A diagonal step needs both ways round the corner to be walkable. */
function cutsCorner(layout: Layout, from: Square, to: Square): boolean {
  const across = columnOf(layout, to) - columnOf(layout, from);
  if (across === 0 || rowOf(layout, to) === rowOf(layout, from)) return false;
  const isBarred = (corner: Square): boolean =>
    !canStandOn(layout, corner) ||
    levelOf(layout, corner) !== levelOf(layout, from) ||
    hasWall(layout, from, corner) ||
    hasWall(layout, corner, to);
  return isBarred(from + across) || isBarred(to - across);
}

function climbsFrom(layout: Layout, from: Square, touching: readonly Square[]): Crossing[] {
  const level = levelOf(layout, from);
  return touching
    .filter((to) => levelOf(layout, to) !== level)
    .map((to) => ({ to, kind: level === 0 ? 'up' : 'down' }));
}

/** A jump goes straight over one square, and never lands higher than it started. */
function jumpsFrom(layout: Layout, from: Square): Crossing[] {
  if (!canStandOn(layout, from)) return [];
  const isWalled = (end: Square, over: Square): boolean => levelOf(layout, end) === 0 && hasWall(layout, end, over);
  return STRAIGHT.flatMap((direction) => {
    const over = shifted(layout, from, direction);
    const kind = layout.terrain[over];
    if (kind !== 'gap' && kind !== 'obstacle') return [];
    const to = shifted(layout, over, direction);
    const lands = canStandOn(layout, to) && levelOf(layout, to) <= levelOf(layout, from);
    return lands && !isWalled(from, over) && !isWalled(to, over) ? [{ to, kind }] : [];
  });
}
