import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { shapeOf, type Point, type Size } from '../../../kit';
import { lowArrangement, tallArrangement } from './layout-phone';
import { wideArrangement } from './layout-wide';
import type { Arrangement, SeatLayout } from './places';

export interface Layout extends Omit<Arrangement, 'near' | 'rivals'> {
  readonly size: Size;
  readonly seats: readonly SeatLayout[];
  /** The viewer's own seat, or for a spectator the first. */
  readonly nearSeat: Seat;
}

const ARRANGEMENTS = { wide: wideArrangement, tall: tallArrangement, low: lowArrangement };

export function layOut(size: Size, seats: number, viewer: Viewer): Layout {
  const { near, rivals, ...rest } = ARRANGEMENTS[shapeOf(size)](size, seats - 1, viewer === null);
  const nearSeat = viewer ?? 0;
  const clockwise = [near, ...rivals];
  return {
    ...rest,
    size,
    nearSeat,
    seats: range(seats).map((seat) => itemAt(clockwise, (seat - nearSeat + seats) % seats)),
  };
}

/** People aim at a rival's name as readily as at their ship, so a plate stands for its berth. */
export function seatWithPlateAt({ seats }: Layout, { x, y }: Point): Seat | null {
  const seat = seats.findIndex(
    ({ plate: { box } }) => Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2,
  );
  return seat < 0 ? null : seat;
}
