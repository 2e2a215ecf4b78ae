import { range } from '@three-skulls/shared/engine/lists';
import { boxFromEdges, cardHeight, clamp, type Box, type Size } from '../../../kit';
import { abreast, stacked } from '../art/berth';
import { CENTRE_WIDTH, centreAt, tuckedUnder, type Arrangement, type Plate, type SeatLayout } from './places';

const GAP = 6;
const ACTIONS_HEIGHT = 48;
const CHIP_HEIGHT = 46;
/** A sea lower than this has no room for portraits. */
const ROOMY_SEA = 430;

type Sea = Omit<Arrangement, 'near' | 'raisedScale' | 'status' | 'actions'> & { near: Omit<SeatLayout, 'hand'> };

function plateSizeIn(room: number, seaHeight: number): Size & Pick<Plate, 'shape'> {
  if (seaHeight < ROOMY_SEA) return { shape: 'chip', width: Math.min(room, 140), height: CHIP_HEIGHT };
  if (room < 170) return { shape: 'column', width: Math.min(room, 140), height: clamp(seaHeight * 0.19, 90, 120) };
  return { shape: 'row', width: Math.min(room, 250), height: Math.min(room * 0.36, seaHeight * 0.15, 92) };
}

/** Rivals side by side along the top, then the piles and dice, then the near seat. */
function seaInRows({ width, height }: Size, rivals: number): Sea {
  const column = (width - GAP) / rivals;
  const { shape, ...plateSize } = plateSizeIn(column - GAP, height);
  const top = GAP + plateSize.height + 16;
  const depth = height - top - 14;
  const isStacked = column / 2.3 < depth * 0.2;
  const ship = isStacked ? Math.min(depth * 0.215, column / 1.4) : Math.min(depth * 0.29, (column - 14) / 2.3);
  const rivalsDepth = isStacked ? ship * 1.8 : Math.max(ship * 1.1, depth * 0.33);
  const row = (depth - rivalsDepth) / 2;
  const { shape: nearShape, ...nearSize } = plateSizeIn(width * 0.28, height);
  const nearShip = Math.min(row * 0.92, (width - nearSize.width - 40) / 2.3);
  const nearY = top + depth - row / 2;

  const rival = (index: number): SeatLayout => {
    const x = GAP / 2 + column * (index + 0.5);
    const plate = { shape, box: { x, y: GAP + plateSize.height / 2, ...plateSize } };
    const centre = { x: x + (width / 2 - x) * 0.06, y: top + rivalsDepth / 2 };
    const berth = (isStacked ? stacked : abreast)(centre, ship, true);
    return { ...berth, plate, hand: tuckedUnder(plate, clamp(ship * 0.36, 24, 44)) };
  };
  return {
    chart: boxFromEdges(0, top * 0.55, width, height + GAP),
    rivals: range(rivals).map(rival),
    ...centreAt({ x: width / 2, y: top + rivalsDepth + row / 2 }, Math.min((width - 46) / CENTRE_WIDTH, row / 1.55)),
    near: {
      ...abreast({ x: (width + nearSize.width) / 2, y: nearY - GAP }, nearShip, false),
      plate: { shape: nearShape, box: { x: GAP + nearSize.width / 2, y: nearY, ...nearSize } },
    },
  };
}

interface HandArea {
  readonly area: Box;
  readonly cardWidth: number;
  readonly statusHeight: number;
  readonly isWatching: boolean;
}

/** From the foot up: the buttons, the status line and the hand. */
function handAreaIn({ area, cardWidth, statusHeight, isWatching }: HandArea) {
  const [left, right, foot] = [area.x - area.width / 2, area.x + area.width / 2, area.y + area.height / 2 - GAP];
  const statusFoot = isWatching ? foot : foot - ACTIONS_HEIGHT - GAP;
  const handFoot = statusFoot - statusHeight - GAP;
  return {
    hand: { cardWidth, box: boxFromEdges(left, handFoot - cardHeight(cardWidth), right, handFoot) },
    status: boxFromEdges(left + GAP, statusFoot - statusHeight, right - GAP, statusFoot),
    actions: { direction: 'row', box: boxFromEdges(left + GAP, foot - ACTIONS_HEIGHT, right - GAP, foot) } as const,
  };
}

export function tallArrangement({ width, height }: Size, rivals: number, isWatching: boolean): Arrangement {
  const cardWidth = Math.min(width * 0.25, height * 0.145) * (isWatching ? 0.8 : 1);
  const area = boxFromEdges(0, 0, width, height);
  const { hand, ...controls } = handAreaIn({ area, cardWidth, statusHeight: 56, isWatching });
  const sea = seaInRows({ width, height: hand.box.y - hand.box.height / 2 - GAP }, rivals);
  return { ...sea, ...controls, near: { ...sea.near, hand }, raisedScale: 1.34 };
}

export function lowArrangement({ width, height }: Size, rivals: number, isWatching: boolean): Arrangement {
  const area = boxFromEdges(width * (isWatching ? 0.64 : 0.57), 0, width, height);
  const cardWidth = Math.min(area.width * 0.25, (height - 136) / 1.95);
  const { hand, ...controls } = handAreaIn({ area, cardWidth, statusHeight: 62, isWatching });
  const sea = seaInRows({ width: width - area.width, height: height - GAP }, rivals);
  return { ...sea, ...controls, near: { ...sea.near, hand }, raisedScale: 1.5 };
}
