import { boxFromEdges, CARD, clamp, type Size } from '../../../../kit';
import { GAP, spread, type FaceUp, type Regions } from './regions';

const CHIP_HEIGHT = 46;
const STATUS_HEIGHT = 46;
const TOOLS_WIDTH = 106;
const STRIP_WIDTH = 180;
const MAX_PLATE_WIDTH = 150;
/** Room for the crown on a winning card. */
const HEADROOM = 10;
const HAND_SHARES: Readonly<Record<FaceUp, number>> = { own: 0.35, none: 0.16 };

/** A phone on its side: every seat in one row, with its card beneath it. */
export function lowRegions({ width, height }: Size, hands: number, faceUp: FaceUp): Regions {
  const handTop = height - height * HAND_SHARES[faceUp];
  const statusTop = handTop - STATUS_HEIGHT;
  const actionsLeft = width - GAP - clamp(width * 0.17, 112, 170);
  const middle = boxFromEdges(GAP, GAP + CHIP_HEIGHT + HEADROOM, width - GAP, statusTop - GAP / 2);
  const pitch = Math.min(middle.width / hands, MAX_PLATE_WIDTH + GAP * 3);
  const cardWidth = Math.min(pitch - GAP, (middle.height * CARD.width) / CARD.height);

  return {
    places: spread(hands, middle.x, pitch).map((x) => ({
      plate: { x, y: GAP + CHIP_HEIGHT / 2, width: Math.min(pitch - GAP, MAX_PLATE_WIDTH), height: CHIP_HEIGHT },
      slot: { x, y: middle.y, width: cardWidth },
    })),
    plateShape: 'chip',
    chart: boxFromEdges(2, CHIP_HEIGHT / 2, width - 2, statusTop + STATUS_HEIGHT / 2),
    middle,
    strip: boxFromEdges(GAP, statusTop, GAP + STRIP_WIDTH, handTop),
    bidCall: boxFromEdges(GAP, statusTop, width - GAP, handTop + STATUS_HEIGHT),
    sheet: boxFromEdges(GAP, GAP, actionsLeft - GAP, height - GAP),
    status: boxFromEdges(GAP * 2 + STRIP_WIDTH, statusTop, width - GAP * 2 - TOOLS_WIDTH, handTop),
    hand: boxFromEdges(GAP, handTop, actionsLeft - GAP, height - 2),
    tools: boxFromEdges(width - GAP - TOOLS_WIDTH, statusTop, width - GAP, handTop),
    actions: boxFromEdges(actionsLeft, handTop + GAP, width - GAP, height - GAP),
    actionsDirection: 'column',
  };
}
