import { range } from '@three-skulls/shared/engine/lists';
import { clamp, type Size } from './geometry';
import { fill, linear, oval, radial, rounded, seededRandom, stroke, type Brush } from './brush';

const SEAM = '#120803';
const DARK_GRAIN = '#14080228';
const LIGHT_GRAIN = '#ffc88814';
const GRAIN_LINES = 14;
const NAIL_INSET = 14;

function paintPlank(brush: Brush, left: number, top: number, { width, height }: Size, random: () => number): void {
  const plank = rounded(left, top, width, height);
  const lightness = 20 + random() * 7;
  const timber = [`hsl(25 48% ${lightness + 4}%)`, `hsl(21 50% ${lightness - 2}%)`];
  fill(brush, plank, linear(brush, [0, top, 0, top + height], timber));
  for (const line of range(GRAIN_LINES)) {
    const sway = (): number => (random() - 0.5) * 12;
    const grain = `M${left} ${top + 4 + random() * (height - 8)}c${width / 3} ${sway()} ${width / 1.5} ${sway()} ${width} 0`;
    stroke(brush, grain, line % 3 === 0 ? LIGHT_GRAIN : DARK_GRAIN, 0.6 + random() * 1.6);
  }
  const knot = { x: left + random() * width, y: top + height * (0.3 + random() * 0.4) };
  for (const ring of [3, 6, 9]) stroke(brush, oval(knot.x, knot.y, ring * 2.6, ring * 0.7), DARK_GRAIN, 1.2);
  stroke(brush, plank, SEAM, 3);
  stroke(brush, `M${left + 2} ${top + 2.5}h${width - 4}`, '#ffd9a024', 1);
  for (const x of [left + NAIL_INSET, left + width - NAIL_INSET]) {
    for (const y of [top + NAIL_INSET, top + height - NAIL_INSET]) {
      fill(brush, oval(x, y + 1, 3.4), '#a5805a55');
      fill(brush, oval(x, y, 3), '#1a120e');
    }
  }
}

/** A tavern table under one lamp. */
export function paintPlanks(brush: Brush, { width, height }: Size): void {
  const random = seededRandom(11);
  const plankHeight = clamp(Math.min(width, height) / 11, 50, 80);
  for (let top = -plankHeight / 3; top < height; top += plankHeight) {
    let left = -random() * 400;
    while (left < width) {
      const plank = { width: 400 + random() * 340, height: plankHeight };
      paintPlank(brush, left, top, plank, random);
      left += plank.width;
    }
  }
  const lamplight = radial(
    brush,
    [width / 2, height * 0.45, Math.hypot(width, height) * 0.56],
    ['#ffb45a26', '#ffb45a0a', '#0a040099'],
  );
  fill(brush, rounded(0, 0, width, height), lamplight);
}
