import sabres from 'glyph:crossed-sabres';
import crownedSkull from 'glyph:crowned-skull';
import pirateSkull from 'glyph:pirate-skull';
import { glow, rounded, shadowed, type Brush } from '../../ui/art/brush';
import { paintGlyph } from '../../ui/art/glyph';
import { BONE, GOLD, IRON } from '../../ui/art/palette';
import type { Picture } from '../../ui/art/picture';

const LAMPLIGHT = '#ffd070';
/** In the glyph's own box. */
const CROWN = { left: 0, top: 0, width: 512, height: 215 };

function paint(brush: Brush): void {
  const crown = { shape: rounded(CROWN.left, CROWN.top, CROWN.width, CROWN.height), ramp: GOLD };
  glow(brush, 110, 52, 48, LAMPLIGHT, 0.5);
  shadowed(brush, { blur: 3, drop: 2 }, () => {
    paintGlyph(brush, sabres, { x: 110, y: 50, size: 92, ramp: IRON });
    paintGlyph(brush, pirateSkull, { x: 52, y: 62, size: 60, rotation: -0.2, ramp: BONE });
    paintGlyph(brush, pirateSkull, { x: 168, y: 62, size: 60, rotation: 0.2, flipped: true, ramp: BONE });
    paintGlyph(brush, crownedSkull, { x: 110, y: 50, size: 84, ramp: BONE, zones: [crown] });
  });
}

/** The three skulls. */
export const crest: Picture = { id: 'crest', width: 220, height: 100, paint };
