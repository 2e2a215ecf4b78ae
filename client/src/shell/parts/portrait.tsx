import type { ComponentChildren } from 'preact';
import { seatStyle } from '../../stage/art/palette';
import { portraitPicture, traitsOf } from '../../stage/art/portrait';
import { Painting } from '../../stage/painting';

const UNSEATED = '#4a6272';

/** A person's pirate, on their seat's colour if they have one. */
export function Portrait({ look, seat }: { readonly look: number; readonly seat?: number }): ComponentChildren {
  const background = seat === undefined ? UNSEATED : seatStyle(seat).colour;
  return <Painting class="portrait" picture={portraitPicture(traitsOf(look), background)} />;
}
