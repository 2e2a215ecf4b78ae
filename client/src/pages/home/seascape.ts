import { range } from '@three-skulls/shared/engine/lists';
import palm from 'glyph:palm-tree';
import { fill, glow, linear, oval, rounded, seededRandom, sparkle, type Brush } from '../../ui/art/brush';
import { stampGlyph } from '../../ui/art/glyph';
import { brushFor } from '../../ui/art/picture';
import { paintWaves } from '../../ui/art/scenery';
import { paintShip } from '../../ui/art/ship';

/** The scene is this high, and as wide as the canvas leaves it. */
const HEIGHT = 360;
const HORIZON = 250;
/** Narrower than this, a ship would lie behind the words. */
const ROOM_FOR_SHIPS = 900;
const WIDTH_PER_STAR = 14;

const DUSK = ['#0a1330', '#1d2550', '#4a3166', '#a8495a', '#f09a4e'];
const AFTERGLOW = '#ffb45a';
const STARLIGHT = '#fff6dc';
const LAND = '#191633';
const FAR_WATER = ['#5a4468', '#1c3554'];
const SWELL = ['#1f5270', '#12344d'];
const NEAR_WATER = ['#17607a', '#0a2438'];
const BLACK_SAILS = ['#5a5670', '#2e2b40', '#17151f'];

function paintNightSky(brush: Brush, width: number): void {
  const random = seededRandom(3);
  fill(brush, rounded(0, 0, width, HEIGHT), linear(brush, [0, 0, 0, HORIZON + 20], DUSK));
  glow(brush, width / 2, HORIZON + 60, Math.min(width / 2, 420), AFTERGLOW, 0.3);
  for (const star of range(Math.round(width / WIDTH_PER_STAR))) {
    const [x, y] = [random() * width, random() ** 1.6 * HORIZON * 0.65];
    if (star % 9 === 0) sparkle(brush, x, y, 3 + random() * 3, STARLIGHT);
    else fill(brush, oval(x, y, 0.4 + random() * 0.7), STARLIGHT);
  }
}

function paintIsland(brush: Brush, x: number, size: number): void {
  fill(brush, oval(x, HORIZON + 6, size, size * 0.24), LAND);
  fill(brush, oval(x + size * 0.7, HORIZON + 6, size * 0.7, size * 0.13), LAND);
  stampGlyph(brush, palm, { x: x - size * 0.2, y: HORIZON - size * 0.48, size: size * 0.75, colour: LAND });
  stampGlyph(brush, palm, {
    x: x + size * 0.3,
    y: HORIZON - size * 0.34,
    size: size * 0.5,
    colour: LAND,
    flipped: true,
  });
}

/** Two ships that meet at dusk, behind the home page's title. */
export function paintSeascape(canvas: HTMLCanvasElement): void {
  const brush = brushFor(canvas);
  const scale = canvas.height / HEIGHT;
  const width = canvas.width / scale;
  brush.scale(scale, scale);

  paintNightSky(brush, width);
  paintIsland(brush, width * 0.04, 90);
  paintIsland(brush, width * 0.94, 70);
  paintWaves(brush, { y: HORIZON, width, ramp: FAR_WATER, length: 26 });
  paintWaves(brush, { y: HORIZON + 16, width, ramp: SWELL, length: 48, offset: 15 });
  if (width > ROOM_FOR_SHIPS) {
    paintShip(brush, { x: width * 0.19, y: HORIZON - 46, size: 230 });
    paintShip(brush, { x: width * 0.81, y: HORIZON - 34, size: 200, sails: BLACK_SAILS, flipped: true });
  }
  paintWaves(brush, { y: HORIZON + 38, width, ramp: NEAR_WATER, length: 78, offset: 40 });
}
