import type { Card } from '@three-skulls/shared/games/skull-king/cards';
import { glow, paintAt } from '../../../kit/brush';
import { drawPicture, paintSky, paintVignette, paintWaves, type Picture } from '../../../kit/art';
import { faceOf } from './faces';
import { paintSkullKing } from './legends';

const SIZE = { width: 800, height: 500 };
const SUNSET = ['#1a0812', '#8a1a16', '#f59a32'];
const DARK_SEA = ['#1f5a72', '#081c2c'];

/** Each card, and how many places it lies to the right of the King. The outermost are painted first. */
const COURT: readonly (readonly [Card, number])[] = [
  ['green-7', -3],
  ['yellow-12', 3],
  ['black-14', -2.3],
  ['purple-9', 2.3],
  ['pirate', -1.5],
  ['mermaid', 1.5],
];

export const COVER: Picture = {
  ...SIZE,
  id: 'skull-king/cover',
  paint(brush) {
    paintSky(brush, SIZE, SUNSET);
    paintWaves(brush, { y: 380, width: SIZE.width, ramp: DARK_SEA, length: 70 });
    for (const [card, place] of COURT) {
      const pose = { x: 400 + place * 112, y: 222 + place ** 2 * 13, width: 160, rotation: place * 0.17 };
      drawPicture(brush, faceOf(card, 'standard'), pose);
    }
    glow(brush, 400, 230, 210, '#ffb24a', 0.5);
    paintAt(brush, { x: 190, y: 44, scale: 2.1 }, paintSkullKing);
    paintWaves(brush, { y: 462, width: SIZE.width, ramp: DARK_SEA, length: 96, offset: 30 });
    paintVignette(brush, SIZE);
  },
};
