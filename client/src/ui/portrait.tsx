import type { ComponentChildren } from 'preact';
import { seatStyle } from './art/palette';
import { portraitPicture } from './art/portrait';
import { traitsOf } from './art/traits';
import { Painting } from './painting';

const UNSEATED = '#4a6272';

/** A person's pirate, on their seat's colour if they have one. */
export function Portrait({ look, seat }: { readonly look: number; readonly seat?: number }): ComponentChildren {
  const background = seat === undefined ? UNSEATED : seatStyle(seat).colour;
  return <Painting class="portrait" picture={portraitPicture(traitsOf(look), background)} />;
}
