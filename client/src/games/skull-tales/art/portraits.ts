import type { Seat } from '@three-skulls/shared/engine/game';
import type { Look } from '@three-skulls/shared/games/skull-tales/pack/look';
import { fill, glow, inked, isolated, oval, type Brush } from '../../../kit/brush';
import { CREAM, seatStyle, type Ramp } from '../../../kit';
import { medallionPicture, paintEmblem, paintSky, paintVignette, paintWaves, type Picture } from '../../../kit/art';
import { faceOf, paintFigure } from './figure/figure';

const CLOSE_UP = 1.7;
const SAND = '#e2c489';
const ENEMY_BACKGROUND = '#2a0f1d';
const ENEMY_RING: Ramp = ['#77707a', '#35303a', '#141117'];

const SKIES: Readonly<Record<Look['coat'], Ramp>> = {
  red: ['#2f7fb0', '#bfe6ee'],
  orange: ['#2a6f9e', '#a8dfe0'],
  gold: ['#5b3f96', '#e7a9c4'],
  green: ['#c9582f', '#ffd98a'],
  teal: ['#b8433c', '#ffc98a'],
  blue: ['#d9782d', '#ffe6a3'],
  purple: ['#24907f', '#d5f0b8'],
  brown: ['#3a86b8', '#d8f0ef'],
  black: ['#9c2f3a', '#ffb070'],
  white: ['#27508c', '#8fc4e4'],
};

/** Who a figure fights for: a seat, or the Enemies. */
type Allegiance = Seat | 'enemies';

/** Head and shoulders, in a box of 200. */
function paintCloseUp(brush: Brush, look: Look): void {
  const { x, y } = faceOf(look);
  paintFigure(brush, look, { x: 100 - x * CLOSE_UP, y: 102 - y * CLOSE_UP }, CLOSE_UP);
}

/** A round portrait. A gang's Pirate wears its colour and its emblem; an Enemy is ringed in iron. */
export function portraitOf(look: Look, allegiance: Allegiance): Picture {
  const id = `tales/portrait/${Object.values(look).join()}/${allegiance}`;
  const framed = (background: string, ring: Ramp): Picture =>
    medallionPicture(id, background, (brush) => paintCloseUp(brush, look), ring);
  if (allegiance === 'enemies') return framed(ENEMY_BACKGROUND, ENEMY_RING);

  const { colour, light, dark } = seatStyle(allegiance);
  const medallion = framed(colour, [light, colour, dark]);
  return {
    ...medallion,
    paint(brush) {
      isolated(brush, () => medallion.paint(brush));
      inked(brush, oval(36, 36, 33), colour, 5);
      paintEmblem(brush, allegiance, 36, 36, 42, CREAM);
    },
  };
}

/** The picture at the head of a Pirate's card. */
export function cardWindowOf(look: Look): Picture {
  const size = { width: 320, height: 176 };
  return {
    id: `tales/window/${Object.values(look).join()}`,
    ...size,
    paint(brush) {
      paintSky(brush, size, SKIES[look.coat]);
      glow(brush, 160, 84, 120, CREAM, 0.9);
      paintWaves(brush, { y: 132, width: size.width, ramp: ['#2aa3b5', '#0d4a68'] });
      inked(brush, oval(160, 184, 132, 34), SAND, 2);
      paintVignette(brush, size);
      fill(brush, oval(164, 169, 46, 6), '#00000040');
      paintFigure(brush, look, { x: 160, y: 170 }, 0.77);
    },
  };
}
