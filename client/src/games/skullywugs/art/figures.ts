import squid from 'glyph:giant-squid';
import skull from 'glyph:pirate-skull';
import splat from 'glyph:splurt';
import {
  fill,
  glow,
  inked,
  isolated,
  linear,
  oval,
  paintAt,
  shadowed,
  sparkle,
  stroke,
  type Brush,
} from '../../../kit/brush';
import { BRASS, CREAM, FLAME, SAIL } from '../../../kit';
import { paintCannonball, paintGlyph, paintShip, stampGlyph } from '../../../kit/art';

// Each is painted about the origin, in a box of about 160, both on its card and when it comes to the table.

const SQUID_SKIN = ['#ffc0cf', '#f0629a', '#8a2a8c'];
const SQUID_INK = '#250c33';

export function paintSquid(brush: Brush): void {
  paintGlyph(brush, squid, { x: 0, y: 0, size: 160, rotation: 0.12, ramp: SQUID_SKIN, ink: SQUID_INK });
}

const ECTOPLASM = '#6dffd0';
const SPECTRE = {
  sails: ['#ffffff', '#b8fbe4', '#4fc0ac'],
  hull: ['#a8fbdc', '#3aa89a', '#14555a'],
  trim: '#1f8f88',
  paintDevice: (brush: Brush) => stampGlyph(brush, skull, { x: 0, y: 2, size: 36, colour: '#0c4a4c' }),
};

export function paintGhostShip(brush: Brush): void {
  glow(brush, 0, 0, 100, ECTOPLASM, 0.55);
  paintShip(brush, { ...SPECTRE, x: 0, y: 0, size: 160 });
  for (const x of [-52, 0, 52]) glow(brush, x, 62, 38, '#d8fff2', 0.55);
}

const SCRAP = 'M-60 -64L-14 -61L0 -67L58 -63L63 -12L56 4L63 63L12 60L-4 66L-61 62L-57 12L-64 -2Z';
const BLOT = '#15101a';

export function paintBlackSpot(brush: Brush): void {
  shadowed(brush, { blur: 10, drop: 4 }, () => fill(brush, SCRAP, BLOT));
  inked(brush, SCRAP, linear(brush, [0, -70, 0, 70], SAIL), 3);
  stampGlyph(brush, splat, { x: 0, y: 0, size: 106, colour: BLOT });
  fill(brush, oval(0, 0, 37), BLOT);
  stampGlyph(brush, skull, { x: 0, y: 0, size: 46, colour: '#8a74a0' });
}

const PYRITE = ['#fffbc8', '#f0c838', '#96761a'];
const NUGGET = 'M-24 6L-17 -14L4 -21L23 -9L25 10L9 20L-14 19Z';
const FACETS = 'M-24 6L-6 2L-17 -14M-6 2L10 -4L4 -21M10 -4L25 10M-6 2L9 20';
/** Across, down and turn, from the back of the heap to its front. */
const HEAP = [
  [0, 4, 0.2],
  [-23, 28, 2],
  [23, 28, 4],
  [-46, 54, 1],
  [46, 54, 3],
  [0, 56, 5],
] as const;

/** A heap of false gold under a jester's cap. */
export function paintNuggets(brush: Brush): void {
  for (const [x, y, rotation] of HEAP) {
    paintAt(brush, { x, y, rotation, scale: 1.08 }, () => {
      inked(brush, NUGGET, linear(brush, [-16, -20, 18, 28], PYRITE), 3);
      stroke(brush, FACETS, '#6b4a0c88', 1.6);
    });
  }
  inked(brush, 'M-12 -12Q-14 -52 6 -68Q4 -44 14 -12Z', '#2f86d0', 3);
  inked(brush, 'M-24 -10Q-30 -34 -54 -28Q-30 -66 0 -14Z', '#d23a26', 3);
  inked(brush, 'M24 -10Q30 -34 54 -28Q30 -66 0 -14Z', '#8a4fb8', 3);
  inked(brush, 'M-26 -16Q0 -24 26 -16V-6Q0 -14 -26 -6Z', CREAM, 3);
  for (const [x, y] of [[-56, -24] as const, [8, -70] as const, [56, -24] as const]) inked(brush, oval(x, y, 6), BRASS);
  sparkle(brush, 54, 20, 14);
  sparkle(brush, -50, 16, 10);
}

const TONGUES =
  'M0 -42C-24 -44 -40 -52 -62 -50Q-54 -42 -52 -34C-76 -38 -96 -28 -124 -26Q-98 -18 -88 -8C-108 -4 -126 6 -150 6' +
  'Q-116 20 -84 16Q-92 28 -108 36C-80 42 -60 32 -46 36Q-30 44 0 42A42 42 0 0 0 0 -42Z';

/** It flies to the right, with the ball at the origin. */
export function paintFireball(brush: Brush): void {
  glow(brush, -10, 0, 90, '#ffb030');
  FLAME.toReversed().forEach((colour, ring) =>
    isolated(brush, () => {
      brush.scale(1 - ring * 0.2, 1 - ring * 0.2);
      if (ring === 0) inked(brush, TONGUES, colour, 3);
      else fill(brush, TONGUES, colour);
    }),
  );
  paintCannonball(brush, 3, 0, 21);
}
