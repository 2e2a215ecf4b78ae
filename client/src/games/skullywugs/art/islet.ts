import type { Seat } from '@three-skulls/shared/engine/game';
import palm from 'glyph:palm-tree';
import { BRASS, CREAM, seatStyle, WOOD } from '../../../kit';
import { paintCoin, paintEmblem, paintGlyph, type Picture } from '../../../kit/art';
import { fill, inked, linear, oval, paintAt, rounded, stroke, type Brush } from '../../../kit/brush';
import { CHEST_PLACES } from './berth';

const WIDTH = 200;
const SHORE =
  'M-96 12C-100 -14 -66 -30 -34 -30C-8 -40 30 -36 52 -28C84 -26 102 -6 95 16C90 38 52 44 20 42C-14 50 -88 44 -96 12Z';
const SAND = ['#fbeab8', '#ebcf8e', '#cfa964'];
const FRONDS = ['#a8dc6a', '#3f9a4c', '#1c5a34'];
/** The part of the palm glyph that is its trunk. */
const TRUNK = 'M150 512L215 250H320L420 512Z';
const DIG_HERE = '#a8402499';

function paintSand(brush: Brush): void {
  for (const band of [44, 24]) stroke(brush, SHORE, '#d8f3dc30', band);
  stroke(brush, SHORE, '#f6fffbb0', 8);
  inked(brush, SHORE, linear(brush, [0, -40, 0, 50], SAND), 2);
  fill(brush, 'M-74 -12C-56 -30 -30 -24 -10 -30C20 -34 56 -26 72 -12C30 -18 -30 -14 -74 -12Z', '#8fae55bb');
}

function paintPalm(brush: Brush, x: number, size: number, flipped = false): void {
  paintGlyph(brush, palm, { x, y: -16 - size / 2, size, flipped, ramp: FRONDS, zones: [{ shape: TRUNK, ramp: WOOD }] });
}

function paintFlag(brush: Brush, seat: Seat): void {
  const { colour, dark } = seatStyle(seat);
  inked(brush, rounded(20, -84, 4.5, 68, 2), '#8a5426', 2);
  inked(brush, 'M25 -80q14 -6 26 0t24 0v34q-12 6 -24 0t-26 0Z', linear(brush, [25, -80, 90, -20], [colour, dark]));
  inked(brush, oval(22, -85, 4), BRASS, 2);
  paintEmblem(brush, seat, 49, -63, 19, CREAM);
}

function islet(id: string, paint: (brush: Brush) => void): Picture {
  const centre = { x: WIDTH / 2, y: WIDTH / 2 };
  return { id: `skullywugs/islet/${id}`, width: WIDTH, height: WIDTH, paint: (brush) => paintAt(brush, centre, paint) };
}

/** Where a player keeps their chests. A cross marks the place of each that is still to be won. */
export function homeIslet(seat: Seat): Picture {
  return islet(String(seat), (brush) => {
    paintSand(brush);
    paintPalm(brush, -44, 70);
    paintFlag(brush, seat);
    for (const { x, y } of CHEST_PLACES) {
      stroke(brush, `M${x * WIDTH - 8} ${y * WIDTH}l16 12m0 -12l-16 12`, DIG_HERE, 4.5);
    }
  });
}

export const TREASURE_ISLET: Picture = islet('treasure', (brush) => {
  paintSand(brush);
  paintPalm(brush, -56, 84);
  paintPalm(brush, 58, 70, true);
  for (const x of [-78, -66, 62, 76]) paintCoin(brush, x, 30 - Math.abs(x) / 4 + (x % 4) * 2, 7);
});
