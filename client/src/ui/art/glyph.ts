import type { Point } from './geometry';
import { clipped, fill, isolated, linear, stroke, type Brush, type Outline } from './brush';
import { INK, type Ramp } from './palette';

const GLYPH_BOX = 512;
/** Light falls from the upper left. */
const LIGHT_LINE = [150, 20, 330, 492] as const;
const RIM_LIGHT = '#ffffff44';
const RIM_SHADE = '#00000022';

interface Placement extends Point {
  readonly size: number;
  readonly rotation?: number;
  readonly flipped?: boolean;
}

interface Illustration extends Placement {
  readonly ramp: Ramp;
  /** `null` for no outline. */
  readonly ink?: string | null;
  readonly inkWidth?: number;
  /** Parts of the glyph's box that take other colours, such as a hull under sails. */
  readonly zones?: readonly { readonly shape: Outline; readonly ramp: Ramp }[];
}

function inGlyphBox(brush: Brush, { x, y, size, rotation = 0, flipped = false }: Placement, draw: () => void): void {
  isolated(brush, () => {
    brush.translate(x, y);
    brush.rotate(rotation);
    brush.scale((flipped ? -size : size) / GLYPH_BOX, size / GLYPH_BOX);
    brush.translate(-GLYPH_BOX / 2, -GLYPH_BOX / 2);
    draw();
  });
}

/** Makes an illustration of a glyph. The thick outline closes its gaps, which then read as line work. */
export function paintGlyph(brush: Brush, glyph: string, illustration: Illustration): void {
  const { ramp, ink = INK, inkWidth = 24, zones = [] } = illustration;
  const path = new Path2D(glyph);
  inGlyphBox(brush, illustration, () => {
    if (ink !== null) stroke(brush, path, ink, inkWidth);
    fill(brush, path, linear(brush, LIGHT_LINE, ramp));
    clipped(brush, path, () => {
      for (const zone of zones) fill(brush, zone.shape, linear(brush, LIGHT_LINE, zone.ramp));
      brush.translate(6, 7);
      stroke(brush, path, RIM_LIGHT, 7);
      brush.translate(-13, -15);
      stroke(brush, path, RIM_SHADE, 12);
    });
  });
}

/** Prints a glyph in one flat colour. */
export function stampGlyph(brush: Brush, glyph: string, stamp: Placement & { readonly colour: string }): void {
  inGlyphBox(brush, stamp, () => fill(brush, glyph, stamp.colour));
}
