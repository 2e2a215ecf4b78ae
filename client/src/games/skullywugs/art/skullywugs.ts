import { BONE, BRASS, CREAM, INK, IRON, WOOD } from '../../../kit';
import { clipped, fill, glow, inked, linear, oval, paintAt, stroke, type Brush } from '../../../kit/brush';

const SKULL = 'M-27 0C-29 -38 29 -38 27 0Q27 13 16 17V26Q0 32 -16 26V17Q-27 13 -27 0Z';
const BANDANA = 'M-29 -8C-30 -42 30 -42 29 -8Q0 -22 -29 -8Z';
const KNOT = 'M26 -14l17 -9l-3 11l8 10l-14 0Z';
const SHIRT = 'M-20 56V36Q-20 24 -8 24H8Q20 24 20 36V56Z';
const EYE_LIGHT = '#9dff8a';
const BOAT = 'M-84 22Q0 42 86 16Q74 62 44 70H-48Q-76 60 -84 22Z';
const GUNWALE = 'M-84 22Q0 42 86 16';

function paintSkullywug(brush: Brush, cloth: string): void {
  inked(brush, SHIRT, CREAM);
  clipped(brush, SHIRT, () => stroke(brush, 'M-20 35H20M-20 45H20', cloth, 5));
  inked(brush, SKULL, linear(brush, [-15, -30, 20, 40], BONE), 3);
  for (const x of [-11, 11]) {
    fill(brush, oval(x, 1, 8.5, 8), INK);
    glow(brush, x + 2, 2, 8, EYE_LIGHT, 0.7);
    fill(brush, oval(x + 2, 2, 2.8), EYE_LIGHT);
  }
  fill(brush, 'M0 8l4 7h-8Z', INK);
  stroke(brush, 'M-15 19Q0 25 15 19M-8 19v8M0 21v8M8 19v8', INK, 1.8);
  inked(brush, KNOT, cloth);
  inked(brush, BANDANA, cloth, 3);
  for (const x of [-15, 0, 15]) fill(brush, oval(x, -26 + Math.abs(x) / 3, 2.6), CREAM);
}

function paintCutlass(brush: Brush): void {
  inked(brush, 'M-3 0C-5 -22 -2 -44 12 -60C14 -38 9 -18 4 0Z', linear(brush, [0, -70, 14, 40], IRON), 2);
  inked(brush, 'M-9 -2H10V3H-9Z', BRASS, 2);
  inked(brush, oval(0, 9, 6), CREAM, 2);
}

/** Three little robbers in a rowing boat, about the origin, in a box of about 180. */
export function paintSkullywugs(brush: Brush): void {
  paintAt(brush, { x: 0, y: -26, scale: 1.12 }, () => paintSkullywug(brush, '#d23a26'));
  paintAt(brush, { x: -46, y: -2, scale: 0.86, rotation: -0.2 }, () => paintSkullywug(brush, '#e0a52a'));
  paintAt(brush, { x: 44, y: -2, scale: 0.86, rotation: 0.16 }, () => paintSkullywug(brush, '#8a4fb8'));
  paintAt(brush, { x: -76, y: 8, rotation: -0.3 }, paintCutlass);
  inked(brush, BOAT, linear(brush, [0, 20, 0, 76], WOOD), 3.5);
  clipped(brush, BOAT, () => stroke(brush, 'M-84 38Q0 58 86 32M-84 52Q0 72 86 46', '#00000044', 1.5));
  stroke(brush, GUNWALE, INK, 9);
  stroke(brush, GUNWALE, BRASS, 4.5);
}
