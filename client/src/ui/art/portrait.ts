import { clipped, fill, inked, linear, oval, radial, rounded, shadowed, stroke, type Brush } from './brush';
import { BONE, BRASS, GOLD, INK, NAVY, type Ramp } from './palette';
import { LINE, paintFace } from './face';
import { paintGlyph } from './glyph';
import { paintBackHair, paintFrontHair, paintHat } from './headwear';
import type { Picture } from './picture';
import { SKINS, type Traits } from './traits';

const BOX = 200;
const CENTRE = BOX / 2;
const RING_RADIUS = 97;
const WINDOW_RADIUS = 85;
const SHOULDERS = 'M12 206Q16 170 54 161L82 150H118L146 161Q184 170 188 206Z';
const LAPELS = 'M81 148L57 163L70 175L63 185L94 208ZM119 148L143 163L130 175L137 185L106 208Z';

function paintCoat(brush: Brush, { coat, skin }: Traits): void {
  inked(brush, SHOULDERS, coat, LINE);
  fill(brush, SHOULDERS, linear(brush, [40, 150, 170, 210], ['#ffffff22', '#00000055']));
  inked(brush, 'M80 150H120L106 208H94Z', '#f7ecd2', LINE);
  inked(brush, 'M84 130V154L100 174L116 154V130Z', SKINS[skin][1], LINE);
  inked(brush, LAPELS, coat, 6);
  stroke(brush, LAPELS, BRASS, 2.5);
}

/** Head and shoulders in a box of 200, with nothing behind. */
export function paintBust(brush: Brush, traits: Traits): void {
  paintBackHair(brush, traits);
  paintCoat(brush, traits);
  paintFace(brush, traits);
  paintFrontHair(brush, traits);
  paintHat(brush, traits);
}

/** A round frame. `paintSubject` has a box of 200, which is fitted to the window. */
export function medallionPicture(
  id: string,
  background: string,
  paintSubject: (brush: Brush) => void,
  ring: Ramp = GOLD,
): Picture {
  return {
    id,
    width: BOX,
    height: BOX,
    bleed: 16,
    paint(brush) {
      const window = oval(CENTRE, CENTRE, WINDOW_RADIUS);
      shadowed(brush, { blur: 9, drop: 4 }, () => fill(brush, oval(CENTRE, CENTRE, CENTRE), INK));
      fill(brush, oval(CENTRE, CENTRE, RING_RADIUS), linear(brush, [20, 10, 180, 200], [...ring, ...ring.slice(1, 2)]));
      clipped(brush, window, () => {
        brush.translate(CENTRE - WINDOW_RADIUS, CENTRE - WINDOW_RADIUS);
        brush.scale(WINDOW_RADIUS / CENTRE, WINDOW_RADIUS / CENTRE);
        fill(brush, rounded(0, 0, BOX, BOX), background);
        fill(brush, rounded(0, 0, BOX, BOX), radial(brush, [CENTRE, 85, 125], ['#fff3c8cc', '#fff3c811', '#00000088']));
        paintSubject(brush);
      });
      stroke(brush, window, INK, 3);
    },
  };
}

/** `prop` is a glyph for a badge on the frame, which tells one named pirate from the next. */
export function portraitPicture(traits: Traits, background: string, prop?: string): Picture {
  const id = `portrait/${JSON.stringify(traits)}/${background}/${prop?.slice(0, 32)}`;
  const medallion = medallionPicture(id, background, (brush) => paintBust(brush, traits));
  if (prop === undefined) return medallion;
  return {
    ...medallion,
    paint(brush) {
      medallion.paint(brush);
      inked(brush, oval(164, 164, 34), BRASS, 3);
      inked(brush, oval(164, 164, 29), NAVY, 2);
      paintGlyph(brush, prop, { x: 164, y: 164, size: 44, ramp: BONE, ink: null });
    },
  };
}
