import { bestBy, itemAt } from '@three-skulls/shared/engine/lists';
import { boxFromEdges, cardHeight, clamp, type Box, type Size } from '../../../../kit';
import { GAP, spread, WIDTH_PER_HEIGHT, type FaceUp, type Place, type Regions } from './regions';

const BUTTONS_HEIGHT = 50;
const TOOLS_WIDTH = 106;
const STATUS_HEIGHT = 50;
const STRIP_HEIGHT = 42;
const SLIM_STRIP_HEIGHT = 22;
const CHIP_HEIGHT = 46;
const SLIM_CHIP_HEIGHT = 36;
/** With less height than this for the seats, portraits give way to cards. */
const ROOM_FOR_PORTRAITS = 420;
/** With less than this, the trick lies in one row. */
const ROOM_FOR_TWO_ROWS = 330;
const MAX_PLATES_ABREAST = 4;
const MAX_IN_ONE_ROW = 6;
/** Room for the crown on a winning card, and the tokens under a plate. */
const HEADROOM = 8;
const MAX_PLATE_WIDTH = 150;
const MAX_CARD_WIDTH = 150;
const HAND_SHARES: Readonly<Record<FaceUp, number>> = { own: 0.25, none: 0 };
/** Two rows of cards that a finger can hit. */
const MIN_OWN_HAND_HEIGHT = 109;

type Seating = Pick<Regions, 'places' | 'middle' | 'strip'>;
/** The far side of the table, or the near. */
type Side = -1 | 1;

function platesAlong(middle: Box, side: Side, count: number, height: number): Box[] {
  const width = Math.min(middle.width / count - GAP, MAX_PLATE_WIDTH);
  const y = middle.y + side * (middle.height / 2 + GAP + height / 2);
  return spread(count, middle.x, middle.width / count).map((x) => ({ x, y, width, height }));
}

/** Joins two rows, each given from left to right, into a ring that starts in the middle of the near one. */
function clockwise(near: readonly Place[], far: readonly Place[]): Place[] {
  const [back, own] = [near.toReversed(), Math.floor(near.length / 2)];
  return [...back.slice(own), ...far, ...back.slice(0, own)];
}

/** Two rows of seats face each other, each with its row of cards. */
function facingRows(middle: Box, hands: number, plateHeight: number, gap = STRIP_HEIGHT): Seating {
  const near = hands <= 5 ? 1 : Math.floor(hands / 2);
  const far = hands - near;
  const cardRoom = ((middle.height - gap) / 2) * WIDTH_PER_HEIGHT;
  const width = Math.min(middle.width / far - GAP, cardRoom, MAX_CARD_WIDTH);
  const row = (count: number, side: Side): Place[] =>
    platesAlong(middle, side, count, plateHeight).map((plate) => ({
      plate,
      slot: { x: plate.x, y: middle.y + (side * (gap + cardHeight(width))) / 2, width },
    }));
  return { middle, strip: { ...middle, height: STRIP_HEIGHT }, places: clockwise(row(near, 1), row(far, -1)) };
}

/** For a short screen. The seats share one row if they can; if not, each card leans towards its own side. */
function oneRowOfCards(middle: Box, hands: number, plateHeight: number, stripHeight = SLIM_STRIP_HEIGHT): Seating {
  const near = hands <= MAX_PLATES_ABREAST ? 0 : Math.floor(hands / 2);
  const foot = middle.y + middle.height / 2;
  const strip = { ...middle, y: foot - stripHeight / 2, height: stripHeight };
  const room = middle.height - stripHeight - HEADROOM;
  const pitch = middle.width / hands;
  const width = Math.min(pitch * 0.88, room * WIDTH_PER_HEIGHT * (near > 0 ? 0.9 : 0.96));
  const lean = near > 0 ? Math.min((room - cardHeight(width)) / 2, width / 2) : 0;
  const y = foot - stripHeight - room / 2;
  const row = (count: number, side: Side): Place[] =>
    platesAlong(middle, side, count, plateHeight).map((plate, index) => {
      const column = near === 0 ? index : index * 2 + Number(side === 1);
      return { plate, slot: { x: middle.x + (column - (hands - 1) / 2) * pitch, y: y + side * lean, width } };
    });
  return { middle, strip, places: clockwise(row(near, 1), row(hands - near, -1)) };
}

/** Two rows of cards with nothing between them, or one where that makes the cards larger. */
function packedRows(middle: Box, hands: number): Seating {
  const ways = [
    facingRows(middle, hands, SLIM_CHIP_HEIGHT, GAP / 2),
    oneRowOfCards(middle, hands, SLIM_CHIP_HEIGHT, 0),
  ];
  return bestBy(ways, ({ places }) => itemAt(places, 0).slot.width);
}

/** A phone held upright. */
export function tallRegions({ width, height }: Size, hands: number, faceUp: FaceUp): Regions {
  const buttonsTop = height - GAP - BUTTONS_HEIGHT;
  const handHeight = Math.max(height * HAND_SHARES[faceUp], faceUp === 'own' ? MIN_OWN_HAND_HEIGHT : 0);
  const handTop = buttonsTop - GAP - handHeight;
  const foot = handTop - STATUS_HEIGHT - GAP;
  const hasPortraits = foot >= ROOM_FOR_PORTRAITS;
  const isShort = foot < ROOM_FOR_TWO_ROWS;
  // A crowd on a short screen gives the strip's place, and some of the plates', to its cards.
  const isPacked = isShort && hands > MAX_IN_ONE_ROW;
  const plateHeight = hasPortraits ? clamp(foot * 0.17, 80, 116) : isPacked ? SLIM_CHIP_HEIGHT : CHIP_HEIGHT;
  const nearRow = isShort && hands <= MAX_PLATES_ABREAST ? 0 : plateHeight;
  const middle = boxFromEdges(GAP, GAP * 2 + plateHeight, width - GAP, foot - GAP - nearRow);

  const actions = boxFromEdges(GAP * 2 + TOOLS_WIDTH, buttonsTop, width - GAP, height - GAP);

  return {
    ...(isPacked
      ? { ...packedRows(middle, hands), strip: actions, isPacked }
      : isShort
        ? oneRowOfCards(middle, hands, plateHeight)
        : facingRows(middle, hands, plateHeight)),
    plateShape: hasPortraits ? 'column' : 'chip',
    chart: boxFromEdges(2, plateHeight * 0.6, width - 2, nearRow > 0 ? foot - nearRow * 0.3 : foot + STATUS_HEIGHT / 2),
    bidCall: isShort ? boxFromEdges(GAP, foot, width - GAP, handTop + GAP) : middle,
    sheet: boxFromEdges(GAP, GAP, width - GAP, foot),
    status: boxFromEdges(GAP, foot + GAP, width - GAP, handTop),
    hand: boxFromEdges(GAP, handTop, width - GAP, buttonsTop - GAP),
    tools: boxFromEdges(GAP, buttonsTop, GAP + TOOLS_WIDTH, height - GAP),
    actions,
    actionsDirection: 'row',
  };
}
