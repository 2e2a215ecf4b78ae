import { boxFromEdges, cardHeight, clamp, type Point, type Size } from '../../../kit';
import { abreast, stacked, type BerthLayout } from '../art/berth';
import { CENTRE_WIDTH, centreAt, tuckedUnder, type Arrangement, type Plate, type SeatLayout } from './places';

/** The measures below are for a stage of this size, and grow or shrink with it. */
const MODEL = { width: 1180, height: 848 };
const MARGIN = 12;
const STATUS_HEIGHT = 66;

/** Rivals sit round the chart, and the near hand lies across its foot. */
export function wideArrangement({ width, height }: Size, rivals: number, isWatching: boolean): Arrangement {
  const unit = Math.min(width / MODEL.width, height / MODEL.height);
  const middle = width / 2;
  const plateSize = { width: Math.max(250 * unit, 170), height: Math.max(92 * unit, 62) };
  const edge = Math.max(MARGIN, middle - 680 * unit);
  const corner = edge + plateSize.width + MARGIN;
  const cardWidth = (isWatching ? 112 : 154) * unit;
  const handTop = height - STATUS_HEIGHT - cardHeight(cardWidth) - 8 * unit;
  const reach = Math.min(middle - 60 * unit, 570 * unit);
  const chart = boxFromEdges(middle - reach, 46 * unit, middle + reach, handTop + 12 * unit);
  const down = (share: number): number => chart.y + (share - 0.5) * chart.height;
  const ship = clamp(chart.height * 0.24, 0, 150 * unit);

  const rival = (berth: BerthLayout, centre: Point): SeatLayout => {
    const plate: Plate = { box: { ...centre, ...plateSize }, shape: 'row' };
    return { ...berth, plate, hand: tuckedUnder(plate, 46 * unit) };
  };
  const across = (offset: number): SeatLayout => {
    const x = middle + offset * reach;
    return rival(abreast({ x, y: down(0.265) }, ship, offset >= 0), { x, y: MARGIN / 2 + plateSize.height / 2 });
  };
  const beside = (side: number): SeatLayout => {
    const berth = stacked({ x: middle + side * (reach - 140 * unit), y: down(0.57) }, ship, side > 0);
    const x = middle + side * Math.min(middle - edge - plateSize.width / 2, reach - 40 * unit);
    return rival(berth, { x, y: down(0.22) });
  };

  const { area: sideBerth } = beside(1);
  const centreRoom = rivals === 3 ? 2 * (sideBerth.x - middle) - sideBerth.width : chart.width;

  return {
    chart,
    ...centreAt({ x: middle, y: down(0.535) }, Math.min(ship * 0.7, centreRoom / CENTRE_WIDTH)),
    rivals: rivals === 3 ? [beside(-1), across(0), beside(1)] : (rivals === 2 ? [-0.44, 0.44] : [0]).map(across),
    near: {
      ...abreast({ x: middle, y: down(0.785) }, ship, false),
      plate: {
        box: { x: edge + plateSize.width / 2, y: height - STATUS_HEIGHT - plateSize.height / 2, ...plateSize },
        shape: 'row',
      },
      hand: { cardWidth, box: boxFromEdges(corner, handTop, width - corner, handTop + cardHeight(cardWidth)) },
    },
    raisedScale: 1.16,
    status: boxFromEdges(MARGIN, height - STATUS_HEIGHT, width - MARGIN, height),
    actions: {
      direction: 'column',
      box: boxFromEdges(width - corner + MARGIN, handTop, width - edge, height - STATUS_HEIGHT - 4),
    },
  };
}
