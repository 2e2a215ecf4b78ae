import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Box, Point, Pose } from '../../../kit';

/** Where a seat's things lie on the chart. */
export interface BerthLayout {
  readonly ship: Pose;
  readonly facesLeft: boolean;
  readonly islet: Pose;
  /** Takes in the ship and the islet. */
  readonly area: Box;
}

/** From the middle of an islet, as shares of its width. */
export const CHEST_PLACES: readonly Point[] = [
  { x: -0.28, y: 0.03 },
  { x: 0, y: 0.06 },
  { x: 0.28, y: 0.03 },
];

/** The Treasure Pile has two more chests on top, and any others behind the last of those. */
const HEAP: readonly Point[] = [...CHEST_PLACES, { x: -0.14, y: -0.14 }, { x: 0.14, y: -0.14 }];
const CHEST_WIDTH = 0.29;

export function chestOn({ x, y, width }: Pose, index: number): Pose {
  const place = itemAt(HEAP, Math.min(index, HEAP.length - 1));
  return { x: x + place.x * width, y: y + place.y * width, width: width * CHEST_WIDTH };
}

/** The islet lies astern of the ship. */
export function abreast({ x, y }: Point, size: number, facesLeft: boolean): BerthLayout {
  const ahead = facesLeft ? -1 : 1;
  return {
    facesLeft,
    ship: { x: x + ahead * size * 0.6, y, width: size },
    islet: { x: x - ahead * size * 0.55, y: y + size * 0.18, width: size * 1.1 },
    area: { x, y, width: size * 2.2, height: size },
  };
}

/** The islet lies behind the ship, for a narrow place. */
export function stacked({ x, y }: Point, size: number, facesLeft: boolean): BerthLayout {
  return {
    facesLeft,
    ship: { x, y: y + size * 0.36, width: size },
    islet: { x, y: y - size * 0.4, width: size * 1.1 },
    area: { x, y, width: size * 1.2, height: size * 1.75 },
  };
}
