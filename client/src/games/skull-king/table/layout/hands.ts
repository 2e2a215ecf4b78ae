import { cardHeight, fanOut, type Box, type FanSlot, type Pose } from '../../../../kit';
import type { Layout } from './layout';
import { GAP, WIDTH_PER_HEIGHT } from './regions';

/** The width of each card that must stay uncovered for a finger to tap it. */
const MIN_STRIP_WIDTH = 45;
/** The share of a card in the back row that shows above the front row. */
const BACK_ROW_SHARE = 0.6;
/** Any lower, and cards that overlap would be too narrow to tap. */
const MIN_TWO_ROW_CARD_HEIGHT = 65;
const CURVE = 0.022;
const RAISED_SCALE = 1.14;

/** The viewer's own hand: one row while every card can be hit, and two after that. */
export function ownHandSlots(layout: Pick<Layout, 'hand' | 'shape'>, count: number, raised: number): FanSlot[] {
  const { hand: box, shape } = layout;
  const fullWidth = box.height * WIDTH_PER_HEIGHT * (shape === 'tall' ? 0.8 : 0.92);
  const cardWidth = Math.min(fullWidth, box.width - (count - 1) * MIN_STRIP_WIDTH);
  if (shape === 'tall' && cardWidth < fullWidth * 0.85) return twoRows(box, count, raised);

  const width = Math.max(cardWidth, fullWidth * 0.7);
  const curve = box.width - width - cardHeight(width) * count * CURVE > count * MIN_STRIP_WIDTH ? CURVE : 0;
  return fanOut({ count, box, cardWidth: width, raised, raisedScale: RAISED_SCALE, curve });
}

function twoRows(box: Box, count: number, raised: number): FanSlot[] {
  const height = Math.max((box.height - GAP * 2) / (1 + BACK_ROW_SHARE), MIN_TWO_ROW_CARD_HEIGHT);
  const showing = Math.max(height * BACK_ROW_SHARE, MIN_STRIP_WIDTH - 1);
  const inBack = Math.ceil(count / 2);
  const row = (first: number, cards: number, y: number): FanSlot[] =>
    fanOut({
      count: cards,
      box: { ...box, y },
      cardWidth: height * WIDTH_PER_HEIGHT,
      raised: raised - first,
      raisedScale: RAISED_SCALE,
      curve: 0,
    }).map((slot, index) => ({ ...slot, layer: first + index === raised ? count : first + index }));

  const frontY = box.y + box.height / 2 - height / 2;
  const back = row(0, inBack, frontY - showing).map((slot) => ({
    ...slot,
    hit: { ...slot.hit, y: frontY - height / 2 - showing / 2, height: showing },
  }));
  return [...back, ...row(inBack, count - inBack, frontY)];
}

/** Where the back of a hidden card peeps out from behind a plate. A chip hides it altogether. */
export function tuckedPose(plate: Box, shape: Layout['plateShape'], index: number, count: number): Pose {
  const { across, up, size } = TUCKS[shape];
  const width = plate.height * size;
  const offset = index - (count - 1) / 2;
  return {
    x: plate.x + plate.height * across + offset * width * 0.13,
    y: plate.y - plate.height * up + offset ** 2 * width * 0.006,
    width,
    rotation: offset * 0.08,
  };
}

/** As shares of a plate's height. */
const TUCKS = {
  row: { across: 0.48, up: 0.27, size: 0.56 },
  column: { across: 0.29, up: 0.08, size: 0.26 },
  chip: { across: 0, up: 0, size: 0.5 },
};
