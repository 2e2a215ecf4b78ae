import type { Seat } from '@three-skulls/shared/engine/game';
import type { Prop } from '@three-skulls/shared/games/skull-tales/pack/look';
import { BONE, BRASS, CREAM, INK, NAVY, seatStyle } from '../../../kit';
import { paintChest, paintEmblem, paintGlyph, write, type Picture } from '../../../kit/art';
import { fill, glow, inked, oval, rounded, type Brush } from '../../../kit/brush';
import { PROP_GLYPHS } from './props';

/** Everything that lies on a square is painted in a box of this size. */
const BOX = 100;
const GOAL_GLOW = '#ffe27a';

function squarePicture(id: string, paint: (brush: Brush) => void): Picture {
  return { id: `tales/${id}`, width: BOX, height: BOX, bleed: 14, paint };
}

export const GOAL_PICTURE = squarePicture('goal', (brush) => {
  glow(brush, 50, 52, 62, GOAL_GLOW, 1);
  paintChest(brush, 50, 50, 74);
});

export const FALLEN_PICTURE = squarePicture('fallen', (brush) => {
  inked(brush, oval(50, 52, 36), '#2a1f2ecc', 3);
  paintGlyph(brush, PROP_GLYPHS.bone, { x: 50, y: 52, size: 56, ramp: BONE });
});

export function gearPicture(prop: Prop): Picture {
  return squarePicture(`gear/${prop}`, (brush) => {
    brush.translate(50, 50);
    brush.rotate(-0.14);
    fill(brush, rounded(-25, -28, 58, 68, 7), '#00000055');
    inked(brush, rounded(-29, -34, 58, 68, 7), BRASS, 3);
    fill(brush, rounded(-24, -29, 48, 58, 4), NAVY);
    paintGlyph(brush, PROP_GLYPHS[prop], { x: 0, y: 0, size: 45, ramp: BONE, ink: null });
  });
}

/** Lies on the floor of a deployment area: its gang's emblem, or its number while it is free. */
export function areaPicture(area: number, seat: Seat | null): Picture {
  return squarePicture(`area/${area}/${seat}`, (brush) => {
    if (seat === null)
      write(brush, String(area + 1), { x: 50, y: 50, size: 70, colour: CREAM, face: 'title', outline: INK });
    else paintEmblem(brush, seat, 50, 50, 44, seatStyle(seat).light);
  });
}

/** A chance, with a word or two that say what it is. It lies `across` and `down` from a piece, and points back at it. */
export function tagPicture(
  figure: string,
  label: string,
  { across, down }: Record<'across' | 'down', number>,
): Picture {
  return {
    id: `tales/tag/${figure}/${label}/${across}/${down}`,
    width: 120,
    height: 34,
    bleed: 18,
    paint(brush) {
      const [x, y] = [60 - 60 * across, 17 - 18 * down];
      if (across !== 0 || down !== 0) inked(brush, `M${x - 14} ${y}l14 -14l14 14l-14 14Z`, CREAM, 3);
      inked(brush, rounded(0, 0, 120, 34, 17), '#a81f14', 3);
      write(brush, figure, { x: 34, y: 17, size: 27, colour: CREAM, face: 'bold', maxWidth: 52 });
      write(brush, label, { x: 88, y: 17, size: 22, colour: CREAM, face: 'bold', maxWidth: 50 });
    },
  };
}
