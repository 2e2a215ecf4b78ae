import type { Seat } from '@three-skulls/shared/engine/game';
import type { ComponentChildren } from 'preact';
import { seatStyle } from '../../../kit';
import './scores.css';

/** A seat's emblem in its colour, to go beside a name. */
export function SeatMark({ seat }: { readonly seat: Seat }): ComponentChildren {
  const { emblem, light } = seatStyle(seat);
  return (
    <svg class="king-seat-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={emblem} fill={light} />
    </svg>
  );
}
