import { itemAt } from '../../../engine/lists';
import type { Board, Square } from './types';

export const UNREACHABLE = 255;
export const WATER_COST = 2;
/** A Jump/Climb takes a whole action, which would carry most figures this far. */
export const CROSSING_COST = 4;

interface Link {
  readonly from: Square;
  readonly cost: number;
}

const linksByBoard = new WeakMap<Board, Link[][]>();

/** Points of movement from one square to another on an empty board, with jumps and climbs. */
export function walkBetween(board: Board, from: Square, to: Square): number {
  return distancesTo(board, to)[from] ?? UNREACHABLE;
}

/** `walkBetween` from every square. */
export function distancesTo(board: Board, goal: Square): Uint8Array {
  return (board.distanceCache[goal] ??= measureDistances(board, goal));
}

/** Dijkstra's search, backwards from the goal, with one bucket of squares for each distance. */
function measureDistances(board: Board, goal: Square): Uint8Array {
  const links = linksInto(board);
  const distances = new Uint8Array(links.length).fill(UNREACHABLE);
  distances[goal] = 0;
  const buckets: Square[][] = [[goal]];
  for (let distance = 0; distance < buckets.length; distance++) {
    for (const square of buckets[distance] ?? []) {
      if (distances[square] !== distance) continue;
      for (const { from, cost } of links[square] ?? []) {
        if (distance + cost >= (distances[from] ?? 0)) continue;
        distances[from] = distance + cost;
        (buckets[distance + cost] ??= []).push(from);
      }
    }
  }
  return distances;
}

function linksInto(board: Board): Link[][] {
  const known = linksByBoard.get(board);
  if (known) return known;
  const links = board.steps.map((steps, to): Link[] =>
    steps.map((from) => ({ from, cost: board.terrain[to] === 'water' ? WATER_COST : 1 })),
  );
  board.crossings.forEach((crossings, from) => {
    for (const { to } of crossings) itemAt(links, to).push({ from, cost: CROSSING_COST });
  });
  linksByBoard.set(board, links);
  return links;
}
