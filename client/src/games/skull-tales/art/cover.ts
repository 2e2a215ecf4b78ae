import { range } from '@three-skulls/shared/engine/lists';
import { look } from '@three-skulls/shared/games/skull-tales/pack/own/builders';
import palm from 'glyph:palm-tree';
import { BRASS, INK, SEA, WOOD, type Point } from '../../../kit';
import {
  drawPicture,
  paintChest,
  paintClouds,
  paintGlyph,
  paintSky,
  paintVignette,
  paintWaves,
  type Picture,
} from '../../../kit/art';
import { clipped, fill, glow, inked, linear, polygon, stroke, type Brush } from '../../../kit/brush';
import { piecePicture } from './piece';

const SIZE = { width: 640, height: 400 };
const DUSK = ['#3b2a6b', '#c9505a', '#ffc873'];
const SAND = ['#f6e0a8', '#d9ae68'];
const ISLAND = 'M-30 400V290Q10 215 120 205Q320 172 520 205Q630 215 670 290V400Z';
const FRONDS = ['#b9ec68', '#43a03c', '#1d5c28'];

const CAPTAIN = look({ body: 'woman', skin: 'pale', hair: 'long', colour: 'red', hat: 'tricorn', coat: 'green' });
const RIVAL = look({ skin: 'brown', hair: 'bun', colour: 'black', coat: 'blue', feature: 'tattoo', prop: 'harpoon' });
const SKELETON = look({ body: 'skeleton', hair: 'none', hat: 'bandana' });

/** A corner of the squares, which run away from the eye. Columns are counted from the middle. */
function corner(column: number, row: number): Point {
  const nearness = 1 / (1.9 - row * 0.2);
  return { x: SIZE.width / 2 + column * 124 * nearness, y: 10 + 355 * nearness };
}

function paintIsland(brush: Brush): void {
  stroke(brush, ISLAND, '#f4fffa', 14);
  fill(brush, ISLAND, linear(brush, [0, 190, 0, 400], SAND));
  clipped(brush, ISLAND, () => {
    for (const row of range(6)) {
      for (const column of range(11).map((index) => index - 5.5)) {
        const square = polygon([
          corner(column, row),
          corner(column + 1, row),
          corner(column + 1, row + 1),
          corner(column, row + 1),
        ]);
        if ((row + column + 5.5) % 2 === 0) fill(brush, square, '#a8763026');
        stroke(brush, square, '#6b431c55', 1.5);
      }
    }
  });
}

export const COVER: Picture = {
  id: 'tales/cover',
  ...SIZE,
  paint(brush) {
    paintSky(brush, { ...SIZE, height: 250 }, DUSK);
    paintClouds(brush, { ...SIZE, height: 220 });
    paintWaves(brush, { y: 160, width: SIZE.width, ramp: SEA });
    paintIsland(brush);
    const zones = [{ shape: 'M190 240L300 195L340 512H50Z', ramp: WOOD }];
    paintGlyph(brush, palm, { x: 86, y: 142, size: 200, ramp: FRONDS, zones, inkWidth: 14 });
    paintGlyph(brush, palm, { x: 566, y: 156, size: 160, ramp: FRONDS, zones, inkWidth: 14, flipped: true });
    drawPicture(brush, piecePicture(SKELETON, null), { x: 408, y: 186, width: 96 });
    const route = 'M170 350H250L300 312';
    stroke(brush, route, INK, 17);
    stroke(brush, route, BRASS, 10);
    inked(brush, 'M318 298L284 302L304 328Z', BRASS, 3.5);
    glow(brush, 320, 250, 95, '#fff2b8', 1);
    paintChest(brush, 320, 246, 100);
    drawPicture(brush, piecePicture(CAPTAIN, 0), { x: 150, y: 276, width: 190 });
    drawPicture(brush, piecePicture(RIVAL, 1), { x: 510, y: 284, width: 180 });
    paintVignette(brush, SIZE);
  },
};
