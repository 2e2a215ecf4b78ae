import cannon from 'glyph:cannon';
import ray from 'glyph:manta-ray';
import padlock from 'glyph:padlock';
import fin from 'glyph:shark-fin';
import skull from 'glyph:pirate-skull';
import { range } from '@three-skulls/shared/engine/lists';
import { BONE, BRASS, CARD, CREAM, GOLD, INK, IRON, SEA, WOOD } from '../../../kit';
import { paintBlast, paintBust, paintCannonball, paintClouds, paintGlyph } from '../../../kit/art';
import {
  clipped,
  fill,
  glow,
  inked,
  linear,
  oval,
  paintAt,
  rounded,
  stroke,
  TURN,
  type Brush,
} from '../../../kit/brush';
import { BUCCANEER } from './crew';
import type { Look } from './frame';
import { KRAKEN_HIDE, paintSwell } from './high-seas';

const RAY_HIDE = ['#6a5cc8', '#2e2a78', '#16143e'];
const SEABED = ['#e8d08c', '#8a7440'];
const DROWNED_WOOD = ['#5a7a62', '#2c4238', '#14221e'];
const GHOST_LIGHT = '#8dffb0';
const SHARK = ['#c3cfdb', '#4a5a6c'];
const ROPE = '#e2c078';

function paintBubbles(brush: Brush, x: number, y: number): void {
  for (const [across, up, radius] of [
    [0, 0, 7],
    [12, 20, 4.5],
    [-2, 36, 3],
  ] as const) {
    stroke(brush, oval(x + across, y - up, radius), '#ffffffbb', 1.8);
  }
}

function paintWeed(brush: Brush, x: number, colour: string): void {
  const fronds = `M${x} 240q-14 -22 0 -42t-2 -40M${x + 14} 240q12 -16 0 -30t4 -28`;
  stroke(brush, fronds, INK, 10);
  stroke(brush, fronds, colour, 5.5);
}

/** A Pirate, roped and blindfolded, in the box of a bust with legs below it. */
function paintCaptive(brush: Brush): void {
  for (const leg of ['M70 220L62 296', 'M130 220L158 270L186 262']) {
    stroke(brush, leg, INK, 50);
    stroke(brush, leg, '#e6dfcc', 36);
  }
  inked(brush, 'M40 284H84V300Q112 302 112 320H40Z', '#3a2414', 7);
  inked(brush, 'M172 244L206 232Q214 206 232 212L236 268L182 286Z', '#3a2414', 7);
  clipped(brush, 'M-20 -20H220V150H176Q190 240 100 240Q10 240 24 150H-20Z', () =>
    paintBust(brush, { ...BUCCANEER, hat: 'bandana', coat: '#a82a22', mood: 'scowl', marks: ['earring'] }),
  );
  inked(brush, rounded(56, 84, 88, 24, 8), CREAM, 5);
  for (const y of [192, 208, 224]) inked(brush, rounded(22, y, 156, 16, 8), ROPE, 5);
}

function paintPlank(brush: Brush): void {
  const hull = 'M0 132H66Q66 200 44 250H0Z';
  paintClouds(brush, CARD);
  paintSwell(brush, 196, SEA);
  inked(brush, 'M40 156Q110 154 166 164L164 177Q110 167 40 168Z', linear(brush, [0, 154, 0, 182], WOOD), 3);
  fill(brush, hull, linear(brush, [0, 120, 40, 250], WOOD));
  clipped(brush, hull, () => stroke(brush, 'M0 160H70M0 182H70M0 204H70', '#00000055', 2));
  stroke(brush, hull, INK, 4);
  inked(brush, rounded(0, 126, 72, 11, 3), BRASS, 3);
  inked(brush, oval(36, 176, 10), BRASS, 3);
  fill(brush, oval(36, 176, 6), INK);
  paintAt(brush, { x: 122, y: 8, scale: 0.47, rotation: 0.14 }, paintCaptive);
  inked(brush, 'M176 226Q186 194 216 186Q208 206 220 226Z', linear(brush, [180, 186, 220, 230], SHARK), 3);
  inked(brush, 'M138 226Q130 202 106 196Q112 210 102 226Z', linear(brush, [100, 196, 140, 230], SHARK), 3);
  paintSwell(brush, 218, SEA);
}

function paintStingray(brush: Brush): void {
  const wings =
    'M0 -70Q16 -68 24 -52Q62 -42 102 8Q58 6 30 44Q14 60 0 56Q-14 60 -30 44Q-58 6 -102 8Q-62 -42 -24 -52Q-16 -68 0 -70Z';
  const tail = 'M-7 50Q-8 96 -58 104Q-92 108 -104 128Q-84 114 -56 113Q6 108 7 50Z';
  inked(brush, 'M0 214Q70 190 140 210Q200 222 250 202V260H0Z', linear(brush, [0, 196, 0, 250], SEABED), 3);
  paintWeed(brush, 214, '#3fb56a');
  paintBubbles(brush, 30, 160);
  paintAt(brush, { x: 140, y: 114, rotation: 0.42, scale: 0.94 }, () => {
    const hide = linear(brush, [-40, -70, 40, 90], RAY_HIDE);
    inked(brush, 'M-22 100L-12 124L-36 106Z', CREAM, 2.5);
    inked(brush, tail, hide, 3);
    fill(brush, wings, hide);
    clipped(brush, wings, () => {
      stroke(brush, wings, '#a8f0ff55', 12);
      fill(brush, oval(0, -4, 19, 56), '#ffffff22');
      for (const [x, y, radius] of [
        [32, -24, 5],
        [52, -16, 4.5],
        [72, -6, 3.5],
        [36, -2, 6],
        [22, 20, 4.5],
        [10, -8, 3.5],
        [8, 38, 3],
      ] as const) {
        for (const side of [-1, 1]) inked(brush, oval(x * side, y, radius), '#a8f0ff', 1.2);
      }
    });
    stroke(brush, wings, INK, 4);
    for (const side of [-1, 1]) {
      inked(brush, `M${6 * side} -36L${24 * side} -46Q${26 * side} -28 ${13 * side} -28Z`, '#ffe14e', 2.5);
      fill(brush, oval(16 * side, -35, 2.4, 5), INK);
    }
  });
}

function paintLocker(brush: Brush): void {
  const wood = linear(brush, [0, 60, 0, 240], DROWNED_WOOD);
  const arm = 'M150 138Q196 140 204 104Q206 76 186 66Q222 62 226 104Q224 160 160 160Z';
  inked(brush, 'M0 220Q120 196 250 218V260H0Z', linear(brush, [0, 200, 0, 250], DROWNED_WOOD), 3);
  paintWeed(brush, 26, '#2f8a5a');
  glow(brush, 142, 130, 120, GHOST_LIGHT, 0.75);
  inked(brush, 'M74 112H206V150H74Z', '#d8ffe0', 3);
  paintAt(brush, { x: 68, y: 138, rotation: -0.24 }, () => {
    inked(brush, 'M0 0V-22Q0 -50 30 -50H114Q144 -50 144 -22V0Z', linear(brush, [0, -60, 0, 20], DROWNED_WOOD), 4);
    for (const x of [20, 108]) inked(brush, rounded(x, -51, 16, 51), linear(brush, [0, -70, 0, 20], IRON), 3);
    for (const tooth of range(7)) inked(brush, `M${40 + tooth * 14} 0l6 13l6 -13Z`, CREAM, 2);
  });
  inked(brush, arm, linear(brush, [180, 60, 220, 170], KRAKEN_HIDE), 3.5);
  for (const [x, y] of [
    [214, 92],
    [214, 112],
    [204, 132],
  ] as const)
    inked(brush, oval(x, y, 4), '#ffd0c8', 1.5);
  inked(brush, rounded(66, 142, 148, 84, 4), wood, 4);
  stroke(brush, 'M66 170H214M66 198H214', '#00000055', 2);
  for (const x of [86, 178]) inked(brush, rounded(x, 142, 16, 84), linear(brush, [0, 120, 0, 240], IRON), 3);
  paintGlyph(brush, skull, { x: 140, y: 184, size: 66, ramp: BONE });
  paintBubbles(brush, 124, 62);
}

function paintVolley(brush: Brush): void {
  const barrel = 'M-70 -26L62 -17V17L-70 26Q-96 26 -96 0Q-96 -26 -70 -26Z';
  inked(brush, rounded(0, 216, CARD.width, 40), linear(brush, [0, 210, 0, 250], WOOD), 3);
  paintBlast(brush, 180, 104, 46);
  for (const [x, y, radius] of [
    [172, 46, 15],
    [214, 64, 18],
  ] as const) {
    stroke(brush, `M${x} ${y}L184 100`, '#fff6dc88', radius);
    paintCannonball(brush, x, y, radius);
  }
  paintAt(brush, { x: 116, y: 158, rotation: -0.62, scale: 0.92 }, () => {
    inked(brush, oval(-101, 0, 9), linear(brush, [0, -10, 0, 14], IRON), 3);
    inked(brush, barrel, linear(brush, [0, -30, 0, 30], IRON), 4);
    stroke(brush, 'M-68 -15L54 -9', '#ffffff55', 4);
    for (const [x, reach] of [
      [-62, 28],
      [-4, 24],
      [56, 23],
    ] as const) {
      inked(brush, rounded(x, -reach, 12, 2 * reach, 4), linear(brush, [0, -30, 0, 30], GOLD), 3);
    }
  });
  paintAt(brush, { x: 118, y: 196 }, () => {
    for (const spoke of range(8)) {
      const line = `M0 0L${Math.cos((spoke * TURN) / 8) * 30} ${Math.sin((spoke * TURN) / 8) * 30}`;
      stroke(brush, line, INK, 9);
      stroke(brush, line, '#b5763a', 4.5);
    }
    stroke(brush, oval(0, 0, 31), INK, 15);
    stroke(brush, oval(0, 0, 31), linear(brush, [0, -36, 0, 44], WOOD), 9);
    inked(brush, oval(0, 0, 9), BRASS, 3);
  });
  for (const [x, y] of [
    [186, 212],
    [210, 212],
    [198, 192],
  ] as const)
    paintCannonball(brush, x, y, 12);
}

export const PERIL_LOOKS: Readonly<Record<'plank' | 'stingray' | 'locker' | 'volley', Look>> = {
  plank: {
    colours: ['#a8905e', '#4a3a1c'],
    sky: ['#d9683a', '#ffc878', '#fff0c8'],
    symbol: fin,
    paintScene: paintPlank,
  },
  stingray: {
    colours: ['#7a6ee0', '#262070'],
    sky: ['#8ff0e8', '#2aa8c8', '#14608e'],
    symbol: ray,
    paintScene: paintStingray,
  },
  locker: {
    colours: ['#4f8a6a', '#10281e'],
    sky: ['#03100e', '#0c3a34', '#145244'],
    symbol: padlock,
    paintScene: paintLocker,
  },
  volley: {
    colours: ['#e0662a', '#4a1a0a'],
    sky: ['#1c1420', '#6a2a22', '#e0852a'],
    symbol: cannon,
    paintScene: paintVolley,
  },
};
