import skull from 'glyph:pirate-skull';
import { CREAM, INK } from '../../../kit';
import {
  paintBlast,
  paintCannonball,
  paintClouds,
  paintShip,
  paintSky,
  paintVignette,
  paintWaves,
  stampGlyph,
  type Picture,
} from '../../../kit/art';
import { paintAt, type Brush } from '../../../kit/brush';
import { paintSkullywugs } from './skullywugs';

const SIZE = { width: 480, height: 300 };
const SUNSET = ['#27407e', '#d8604a', '#ffd37a'];
const SEA = ['#2a93a8', '#0d3a58'];
const BLACK_SAILS = ['#6a6878', '#3a3846', '#1e1c28'];

function paintBattle(brush: Brush): void {
  const device = (colour: string) => () => stampGlyph(brush, skull, { x: 0, y: 4, size: 36, colour });
  paintAt(brush, { x: 96, y: 122, rotation: -0.05 }, () =>
    paintShip(brush, { x: 0, y: 0, size: 200, sails: BLACK_SAILS, paintDevice: device(CREAM) }),
  );
  paintAt(brush, { x: 398, y: 130, rotation: 0.12 }, () =>
    paintShip(brush, { x: 0, y: 0, size: 170, masts: 2, flipped: true, trim: '#1f5f86', paintDevice: device(INK) }),
  );
  paintBlast(brush, 350, 160, 28);
  paintCannonball(brush, 268, 62, 11);
}

export const COVER: Picture = {
  ...SIZE,
  id: 'skullywugs/cover',
  paint(brush) {
    const waves = (y: number, length: number): void => paintWaves(brush, { ...SIZE, y, ramp: SEA, length, offset: y });
    paintSky(brush, SIZE, SUNSET);
    paintClouds(brush, SIZE);
    waves(176, 34);
    paintBattle(brush);
    waves(196, 50);
    paintAt(brush, { x: 236, y: 178, scale: 1.02, rotation: -0.05 }, paintSkullywugs);
    waves(236, 70);
    paintVignette(brush, SIZE);
  },
};
