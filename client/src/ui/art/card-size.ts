import type { Box, Pose } from './geometry';

import type { Size } from './geometry';

/** A card in its own units. Apart from the painting of one, so that layouts can be tested without a browser. */
export const CARD: Size = { width: 250, height: 350 };

export function cardHeight(width: number): number {
  return (width * CARD.height) / CARD.width;
}

export function boxOfCard({ x, y, width }: Pose): Box {
  return { x, y, width, height: cardHeight(width) };
}
