import { bestBy, range } from '@three-skulls/shared/engine/lists';
import { boxFromEdges, cardHeight, clamp, type Box, type Pose, type Shape, type Size } from '../../../../kit';
import { GAP, spread, WIDTH_PER_HEIGHT, type Place, type Regions } from './regions';

/** The share of a card's width that holds its pennant. */
const PENNANT_SHARE = 0.38;
const BAR_HEIGHT = 50;
const SLIM_STRIP_HEIGHT = 22;
const TOOLS_WIDTH = 106;
/** On a phone on its side, these share the bar with the status line. */
const LOW_BAR = { strip: 150, actions: 100 };
const ROW = { least: 34, most: 104, plate: 46 };
/** Facing rows are drawn for this height, and scale with the screen. */
const FACING = { height: 848, plate: { width: 236, height: 80 }, hand: 116, strip: 64, column: 520, edge: 14 };

type Seating = Pick<Regions, 'places' | 'plateShape' | 'chart' | 'middle'>;

/** A replay with every hand face up. Each hand lies between its owner's plate and the card that they play. */
export function openRegions(size: Size, hands: number, shape: Shape): Regions {
  const { width, height } = size;
  const barTop = height - GAP - BAR_HEIGHT;
  const bar = (left: number, right: number): Box => boxFromEdges(left, barTop, right, height - GAP);
  const foot = shape === 'tall' ? barTop - BAR_HEIGHT - GAP - SLIM_STRIP_HEIGHT : barTop - GAP;
  const table = boxFromEdges(GAP, GAP, width - GAP, foot);
  const seating = shape === 'wide' ? facingRows(table, hands) : listOfSeats(table, hands);
  const common = { ...seating, bidCall: seating.middle, sheet: table, hand: table, actionsDirection: 'row' } as const;
  const toolsRight = GAP + TOOLS_WIDTH;

  if (shape === 'tall') {
    const statusTop = foot + SLIM_STRIP_HEIGHT;
    return {
      ...common,
      strip: boxFromEdges(GAP, foot, width - GAP, statusTop),
      status: boxFromEdges(GAP, statusTop, width - GAP, barTop - GAP),
      tools: bar(GAP, toolsRight),
      actions: bar(toolsRight + GAP, width - GAP),
    };
  }
  const side = shape === 'wide' ? width / 5 : LOW_BAR.actions;
  const stripRight = toolsRight + GAP + LOW_BAR.strip;
  return {
    ...common,
    strip: shape === 'wide' ? { ...table, height: FACING.strip * unitOf(table) } : bar(toolsRight + GAP, stripRight),
    status: bar((shape === 'wide' ? side : stripRight) + GAP, width - side - GAP * 2),
    tools: bar(GAP, shape === 'wide' ? side : toolsRight),
    actions: bar(width - side - GAP, width - GAP),
  };
}

function unitOf(table: Box): number {
  return (table.height + BAR_HEIGHT) / FACING.height;
}

/** From the table's edge inwards, each seat has its plate, its hand and its card. */
function facingRows(table: Box, hands: number): Seating {
  const unit = unitOf(table);
  const near = Math.floor(hands / 2);
  const pitch = Math.min(table.width / (hands - near), FACING.column * unit);
  const [edge, handHeight, strip] = [FACING.edge * unit, FACING.hand * unit, FACING.strip * unit];
  const plate = { width: Math.min(FACING.plate.width * unit, pitch - edge), height: FACING.plate.height * unit };
  const inner = table.height / 2 - plate.height - handHeight - edge * 2;
  const cardWidth = (inner - strip / 2) * WIDTH_PER_HEIGHT;
  const row = (count: number, side: -1 | 1): Place[] =>
    spread(count, table.x, pitch).map((x) => ({
      plate: { ...plate, x, y: table.y + (side * (table.height - plate.height)) / 2 },
      hand: { x, y: table.y + side * (inner + edge + handHeight / 2), width: pitch - edge * 2, height: handHeight },
      slot: { x, y: table.y + (side * (strip + cardHeight(cardWidth))) / 2, width: cardWidth },
    }));
  return {
    places: [...row(near, 1).reverse(), ...row(hands - near, -1)],
    plateShape: 'row',
    chart: {
      ...table,
      width: Math.min(table.width, pitch * (hands - near + 0.4)),
      height: table.height - plate.height,
    },
    middle: { ...table, height: inner * 2 },
  };
}

/** A line for each seat, in the order of play: its plate, its hand, and its card. They are put in columns if they must. */
function listOfSeats(table: Box, hands: number): Seating {
  const grids = range(hands).map((extra) => {
    const rows = Math.ceil(hands / (extra + 1));
    return { rows, width: table.width / (extra + 1), height: Math.min(table.height / rows, ROW.most) };
  });
  const { rows, width, height } = bestBy(grids, (grid) =>
    grid.height < ROW.least ? -Infinity : Math.min(grid.height, grid.width / 6),
  );
  const plateWidth = clamp(width * 0.25, 60, 130);
  const cardWidth = Math.min((height - GAP) * WIDTH_PER_HEIGHT, width * 0.14);
  const places = range(hands).map((seat): Place => {
    const left = table.x - table.width / 2 + Math.floor(seat / rows) * width;
    const right = left + width - (rows < hands ? GAP * 4 : GAP);
    const y = table.y + ((seat % rows) - (rows - 1) / 2) * height;
    const [top, bottom] = [y - height / 2 + GAP / 2, y + height / 2 - GAP / 2];
    return {
      plate: { x: left + plateWidth / 2, y, width: plateWidth, height: Math.min(ROW.plate, height - 2) },
      hand: boxFromEdges(left + plateWidth + GAP, top, right - cardWidth - GAP * 2, bottom),
      slot: { x: right - cardWidth / 2, y, width: cardWidth },
    };
  });
  return { places, plateShape: 'chip', chart: { ...table, width: table.width + GAP }, middle: table };
}

/** Where each card of an open hand lies. It is sized for the `most` that it holds this round, and closes up as it is played. */
export function openHandPoses(box: Box, count: number, most: number): Pose[] {
  const width = Math.min(box.height * WIDTH_PER_HEIGHT, box.width / (1 + (most - 1) * PENNANT_SHARE));
  const step = Math.min(width * 0.96, (box.width - width) / Math.max(1, count - 1));
  return spread(count, box.x, step).map((x) => ({ x, y: box.y, width }));
}
