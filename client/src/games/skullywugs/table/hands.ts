import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { cardHeight, fanOut, type FanSlot } from '../../../kit';
import type { Token } from './display';
import type { Layout } from './layout';

const RIVAL_CURVE = -0.09;
/** An open hand slides out from under its plate by this share of a card's height. */
const OPEN_SLIDE = 0.6;

export function isOpen(hand: readonly Token[]): boolean {
  return hand.some(({ card }) => card !== null);
}

/** Where each card of a hand lies. */
export function slotsOf(layout: Layout, seat: Seat, hand: readonly Token[], raisedKey: string | null): FanSlot[] {
  const { box, cardWidth } = itemAt(layout.seats, seat).hand;
  const fan = { count: hand.length, box, cardWidth };
  if (seat === layout.nearSeat) {
    return fanOut({ ...fan, raised: hand.findIndex(({ key }) => key === raisedKey), raisedScale: layout.raisedScale });
  }
  if (!isOpen(hand)) return fanOut({ ...fan, curve: RIVAL_CURVE });
  return fanOut({ ...fan, curve: 0, box: { ...box, y: box.y + cardHeight(cardWidth) * OPEN_SLIDE } });
}

/** The width at which a card can be read. */
export function readingWidth({ seats, nearSeat, raisedScale, chart }: Layout): number {
  const raised = itemAt(seats, nearSeat).hand.cardWidth * raisedScale;
  return Math.min(Math.max(raised, 150), chart.height / 2);
}

/** An open hand, spread across the chart to be read. */
export function spreadSlots(layout: Layout, hand: readonly Token[]): FanSlot[] {
  const cardWidth = Math.min(readingWidth(layout), layout.chart.width / 3.2);
  return fanOut({ count: hand.length, box: layout.chart, cardWidth });
}
