import { boxFromEdges, CARD, cardHeight, type Size } from '../../../../kit';
import { spread, type FaceUp, type Place, type Regions } from './regions';

/** The measures below are for this size, and scale with the screen. */
const DRAWN_FOR: Size = { width: 1440, height: 848 };
const EDGE = 14;
const PLATE: Size = { width: 236, height: 88 };
const FAR_PLATES_TOP = 22;
const STATUS_HEIGHT = 54;
const STRIP_HEIGHT = 64;
const TOOLS_HEIGHT = 48;
const MAX_CARD_WIDTH = 150;
const HAND_HEIGHTS: Readonly<Record<FaceUp, number>> = { own: 216, none: 110 };

/** A desk or a tablet: the seats ring the chart, and each card lies towards its player. */
export function wideRegions({ width, height }: Size, hands: number, faceUp: FaceUp): Regions {
  const unit = Math.min(width / DRAWN_FOR.width, height / DRAWN_FOR.height);
  const [x, edge] = [width / 2, EDGE * unit];
  const plate = { width: PLATE.width * unit, height: PLATE.height * unit };
  const reach = Math.min(x - edge, DRAWN_FOR.width * 0.54 * unit);
  const [left, right] = [x - reach + plate.width + edge, x + reach - plate.width - edge];
  const handTop = height - HAND_HEIGHTS[faceUp] * unit;
  const statusTop = handTop - STATUS_HEIGHT;
  const farY = FAR_PLATES_TOP * unit + plate.height / 2;
  const middle = boxFromEdges(left, farY + plate.height / 2 + edge, right, statusTop - edge / 2);
  const stripHeight = STRIP_HEIGHT * unit;
  const cardWidth = Math.min((((middle.height - stripHeight) / 2) * CARD.width) / CARD.height, MAX_CARD_WIDTH * unit);
  const rowOffset = (cardHeight(cardWidth) + stripHeight) / 2;

  const eachSide = Math.floor((hands - 1) / 3);
  const far = hands - 1 - 2 * eachSide;
  const farPitch = plate.width + edge * 3;
  const farRow = spread(far, 0, 1).map((offset) => ({
    plate: { ...plate, x: x + offset * farPitch, y: farY },
    slot: { x: x + offset * farPitch * (far > 3 ? 0.56 : 0.76), y: middle.y - rowOffset, width: cardWidth },
  }));
  const flank = (side: -1 | 1): Place[] =>
    spread(eachSide, middle.y + edge, side * rowOffset * 1.72).map((y) => ({
      plate: { ...plate, x: x + side * (reach - plate.width / 2), y },
      slot: { x: x + side * farPitch * (1.02 + Math.min(far, 3) * 0.13), y, width: cardWidth },
    }));
  const toolsTop = height - edge - TOOLS_HEIGHT;
  const corner = { x: x - reach + plate.width / 2, y: toolsTop - edge - plate.height / 2 };
  const own = {
    plate: { ...plate, ...(faceUp === 'none' ? { x, y: (handTop + height) / 2 } : corner) },
    slot: { x, y: middle.y + rowOffset, width: cardWidth },
  };

  return {
    places: [own, ...flank(-1), ...farRow, ...flank(1)],
    plateShape: 'row',
    chart: boxFromEdges(left - plate.width / 2, farY, right + plate.width / 2, handTop + edge),
    middle,
    strip: { ...middle, height: stripHeight },
    bidCall: middle,
    sheet: boxFromEdges(left, edge, right, statusTop),
    status: boxFromEdges(left, statusTop, right, handTop),
    hand: boxFromEdges(left, handTop, right, height - edge / 2),
    tools: boxFromEdges(x - reach, toolsTop, left - edge, height - edge),
    actions: boxFromEdges(right + edge, handTop, x + reach, height - edge),
    actionsDirection: 'column',
  };
}
