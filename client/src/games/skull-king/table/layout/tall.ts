import { boxFromEdges, CARD, cardHeight, clamp, type Size } from '../../../../kit';
import { GAP, spread, type FaceUp, type Place, type Regions } from './regions';

const BUTTONS_HEIGHT = 50;
const TOOLS_WIDTH = 106;
const STATUS_HEIGHT = 50;
const STRIP_HEIGHT = 42;
const CHIP_HEIGHT = 46;
/** With less height than this for the seats, portraits give way to cards. */
const ROOM_FOR_PORTRAITS = 420;
const MAX_PLATE_WIDTH = 150;
const MAX_CARD_WIDTH = 150;
const HAND_SHARES: Readonly<Record<FaceUp, number>> = { own: 0.25, all: 0.34, none: 0 };

/** A phone held upright: two rows of seats face each other across a long table. */
export function tallRegions({ width, height }: Size, hands: number, faceUp: FaceUp): Regions {
  const buttonsTop = height - GAP - BUTTONS_HEIGHT;
  const handTop = buttonsTop - GAP - height * HAND_SHARES[faceUp];
  const foot = handTop - STATUS_HEIGHT - GAP;
  const hasPortraits = foot >= ROOM_FOR_PORTRAITS;
  const plateHeight = hasPortraits ? clamp(foot * 0.17, 80, 116) : CHIP_HEIGHT;
  const middle = boxFromEdges(GAP, GAP * 2 + plateHeight, width - GAP, foot - GAP - plateHeight);

  const near = hands <= 5 ? 1 : Math.floor(hands / 2);
  const far = hands - near;
  const cardRoom = ((middle.height - STRIP_HEIGHT) / 2) * (CARD.width / CARD.height);
  const cardWidth = Math.min(middle.width / far - GAP, cardRoom, MAX_CARD_WIDTH);
  const row = (count: number, side: -1 | 1): Place[] =>
    spread(count, middle.x, middle.width / count).map((x) => ({
      plate: {
        x,
        y: middle.y + side * (middle.height / 2 + GAP + plateHeight / 2),
        width: Math.min(middle.width / count - GAP, MAX_PLATE_WIDTH),
        height: plateHeight,
      },
      slot: { x, y: middle.y + (side * (STRIP_HEIGHT + cardHeight(cardWidth))) / 2, width: cardWidth },
    }));
  const nearRow = row(near, 1).toReversed();
  const own = Math.floor(near / 2);

  return {
    places: [...nearRow.slice(own), ...row(far, -1), ...nearRow.slice(0, own)],
    plateShape: hasPortraits ? 'column' : 'chip',
    chart: boxFromEdges(2, plateHeight * 0.6, width - 2, foot - plateHeight * 0.3),
    middle,
    strip: { ...middle, height: STRIP_HEIGHT },
    bidCall: middle,
    sheet: boxFromEdges(GAP, GAP, width - GAP, foot),
    status: boxFromEdges(GAP, foot + GAP, width - GAP, handTop),
    hand: boxFromEdges(GAP, handTop, width - GAP, buttonsTop - GAP),
    tools: boxFromEdges(GAP, buttonsTop, GAP + TOOLS_WIDTH, height - GAP),
    actions: boxFromEdges(GAP * 2 + TOOLS_WIDTH, buttonsTop, width - GAP, height - GAP),
    actionsDirection: 'row',
  };
}
