import { range } from '@three-skulls/shared/engine/lists';
import type { Picture } from '../ui/art/picture';
import { cardHeight, clamp, type Box, type Pose } from '../ui/art/geometry';

/** One thing on the table. A scene is a list of these, and a piece that keeps its key moves instead of vanishing. */
export interface Piece extends Pose {
  readonly key: string;
  readonly picture: Picture;
  /** Higher lies on top. */
  readonly layer?: number | undefined;
  readonly alpha?: number | undefined;
  readonly dimmed?: boolean | undefined;
  /** The colour, as `#rrggbb`, of a glow in the shape of a card. */
  readonly halo?: string | undefined;
  /** Where a new piece comes from. Without this it fades in. */
  readonly from?: Pose | undefined;
  /** Turns over when its picture changes. */
  readonly flips?: boolean | undefined;
}

export interface Fan {
  readonly count: number;
  /** The cards are spread about its centre, and kept within its width. */
  readonly box: Box;
  readonly cardWidth: number;
  /** The index of a card that is lifted out to be read. */
  readonly raised?: number | null;
  /** How much larger the raised card is. */
  readonly raisedScale?: number;
  /** The angle from one card to the next. */
  readonly curve?: number;
}

export interface FanSlot extends Required<Pose> {
  /** From 0, rising to the right. The raised card is above all the others. */
  readonly layer: number;
  /** The strip of the card that shows at rest. Raising a card only lengthens it, so a second tap finds the same card. */
  readonly hit: Box;
}

const DEFAULT_CURVE = 0.04;
const DEFAULT_RAISED_SCALE = 1.25;
/** With room to spare, cards still overlap a little, as in a hand. */
const MAX_STEP = 0.96;

export function fanOut(fan: Fan): FanSlot[] {
  const { count, box, cardWidth, raised = null, raisedScale = DEFAULT_RAISED_SCALE, curve = DEFAULT_CURVE } = fan;
  const height = cardHeight(cardWidth);
  const middle = (count - 1) / 2;
  const overhang = height * Math.sin(middle * curve);
  const step = Math.min(cardWidth * MAX_STEP, (box.width - cardWidth - overhang) / Math.max(1, count - 1));

  return range(count).map((index) => {
    const offset = index - middle;
    const x = box.x + offset * step;
    const y = box.y + ((offset ** 2 - middle ** 2 / 2) * step * curve) / 2;
    const shown = index === count - 1 ? cardWidth : step;
    const hit = { x: x - cardWidth / 2 + shown / 2, y, width: shown, height };
    if (index !== raised) return { x, y, width: cardWidth, rotation: offset * curve, layer: index, hit };

    const width = cardWidth * raisedScale;
    const reach = (box.width - width) / 2;
    const lift = (cardHeight(width) - height) / 2 + height * 0.04;
    const pose = { x: clamp(x, box.x - reach, box.x + reach), y: box.y - lift, width, rotation: 0 };
    const rise = Math.max(0, y - height / 2 - (pose.y - cardHeight(width) / 2));
    return { ...pose, layer: count, hit: { ...hit, y: y - rise / 2, height: height + rise } };
  });
}
