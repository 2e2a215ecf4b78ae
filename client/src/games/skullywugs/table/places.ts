import type { Box, Point, Pose } from '../../../kit';
import type { BerthLayout } from '../art/berth';

export interface Plate {
  readonly box: Box;
  readonly shape: 'row' | 'column' | 'chip';
}

export interface SeatLayout extends BerthLayout {
  readonly plate: Plate;
  readonly hand: { readonly box: Box; readonly cardWidth: number };
}

/** The piles and dice in the middle of the table. */
export interface Centre {
  readonly drawPile: Pose;
  readonly discards: Pose;
  readonly played: Pose;
  readonly dice: readonly Pose[];
  readonly treasure: Pose;
}

/** A table from the near seat's side. */
export interface Arrangement extends Centre {
  readonly chart: Box;
  readonly near: SeatLayout;
  /** Clockwise from the near seat. */
  readonly rivals: readonly SeatLayout[];
  /** How much larger a card of the near hand is when picked up. */
  readonly raisedScale: number;
  readonly status: Box;
  readonly actions: { readonly box: Box; readonly direction: 'row' | 'column' };
}

/** The width of the centre, in cards. */
export const CENTRE_WIDTH = 6.1;

export function centreAt({ x, y }: Point, card: number): Centre {
  return {
    drawPile: { x: x - card * 2.55, y, width: card, rotation: -0.03 },
    discards: { x: x - card * 1.38, y, width: card, rotation: 0.04 },
    played: { x, y, width: card * 1.36 },
    dice: [
      { x: x + card * 1.1, y: y - card * 0.34, width: card * 0.6, rotation: -0.25 },
      { x: x + card * 1.14, y: y + card * 0.4, width: card * 0.6, rotation: 0.3 },
    ],
    treasure: { x: x + card * 2.28, y: y + card * 0.18, width: card * 1.5 },
  };
}

/** A rival's cards peep out from under their plate. */
export function tuckedUnder({ box, shape }: Plate, cardWidth: number): SeatLayout['hand'] {
  const portrait = shape === 'row' ? box.height * 0.8 : 0;
  const foot = box.y + box.height * (shape === 'row' ? 0.38 : 0.5);
  const width = Math.min(box.width - portrait, cardWidth * 3.2);
  return { cardWidth, box: { x: box.x + portrait / 2, y: foot - cardWidth * 0.2, width, height: cardWidth } };
}

/** What lies over what. Each leaves room for a few pieces of its kind. */
export const LAYERS = {
  chests: 10,
  sights: 35,
  ships: 40,
  piles: 50,
  aim: 70,
  dice: 80,
  visitor: 90,
  rivalHands: 100,
  played: 120,
  hand: 140,
  inspected: 160,
} as const;
