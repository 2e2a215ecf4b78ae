import { range } from '../../../engine/lists';
import { canStandOn, columnOf, hasWall, rangeBetween, rowOf } from './squares';
import type { Board, Layout, Square } from './types';

/** `covered`: an obstacle on the line stands next to the far square. */
export type Sight = 'blocked' | 'clear' | 'covered';

type Ground = Layout & Pick<Board, 'plateau'>;

/** What each number in the cache stands for; 0 is not yet worked out. */
const CACHED_SIGHTS = [null, 'blocked', 'clear', 'covered'] as const;

export function sightBetween(board: Board, from: Square, to: Square): Sight {
  const index = from * board.terrain.length + to;
  const known = CACHED_SIGHTS[board.sightCache[index] ?? 0];
  if (known) return known;
  const sight = traceSight(board, from, to);
  board.sightCache[index] = CACHED_SIGHTS.indexOf(sight);
  return sight;
}

export function isInSight(board: Board, from: Square, to: Square, reach: number): boolean {
  return rangeBetween(board, from, to) <= reach && sightBetween(board, from, to) !== 'blocked';
}

/** The other squares on which a figure could be seen. */
export function squaresInSight(board: Board, from: Square): Square[] {
  return range(board.terrain.length).filter(
    (to) => to !== from && canStandOn(board, to) && sightBetween(board, from, to) !== 'blocked',
  );
}

export function isLineOpen(ground: Ground, from: Square, to: Square): boolean {
  return traceSight(ground, from, to) !== 'blocked';
}

/**
 * Follows the line from centre to centre, square by square. It uses whole numbers only, so both ends find the same
 * edges and sight is mutual. A line through a corner is open if either way round the corner is.
 */
function traceSight(ground: Ground, from: Square, to: Square): Sight {
  const columns = columnOf(ground, to) - columnOf(ground, from);
  const rows = rowOf(ground, to) - rowOf(ground, from);
  const across = Math.sign(columns);
  const down = Math.sign(rows) * ground.width;
  const isOpen = (one: Square, other: Square): boolean => !blocksSight(ground, one, other, from, to);
  const isOpenBy = (one: Square, corner: Square, other: Square): boolean =>
    isOpen(one, corner) && isOpen(corner, other);

  let sight: Sight = 'clear';
  // Negative when the next edge that the line meets is between columns, positive when between rows.
  let lean = Math.abs(rows) - Math.abs(columns);
  for (let here = from; here !== to;) {
    const next = here + (lean <= 0 ? across : 0) + (lean >= 0 ? down : 0);
    const open =
      lean === 0 ? isOpenBy(here, here + across, next) || isOpenBy(here, here + down, next) : isOpen(here, next);
    if (!open) return 'blocked';
    if (ground.terrain[next] === 'obstacle' && rangeBetween(ground, next, to) === 1) sight = 'covered';
    lean += (lean <= 0 ? 2 * Math.abs(rows) : 0) - (lean >= 0 ? 2 * Math.abs(columns) : 0);
    here = next;
  }
  return sight;
}

/** The side of high ground is a wall, drawn or not, except to a figure at either end who stands on top of it. */
function blocksSight(ground: Ground, one: Square, other: Square, from: Square, to: Square): boolean {
  const { terrain, plateau } = ground;
  if (terrain[one] === 'void' || terrain[other] === 'void') return true;
  if (plateau[one] === plateau[other]) return hasWall(ground, one, other);
  const above = Math.max(plateau[one] ?? 0, plateau[other] ?? 0);
  return above !== plateau[from] && above !== plateau[to];
}
