import type { Point } from './geometry';
import { clipped, fill, inked, isolated, linear, oval, rounded, stroke, type Brush } from './brush';
import { BRASS, GOLD, INK, SAIL, WOOD, type Ramp } from './palette';

/** A ship is drawn in a box of this size, bow to the right. */
const SHIP_BOX = 200;
const HULL = 'M14 122L52 124L56 142Q100 150 146 140L152 130L184 124Q178 166 146 184H44Q20 168 14 122Z';
const RAIL = 'M14 122L52 124L56 142Q100 150 146 140L152 130L184 124';
const PLANKING = 'M18 152Q100 176 176 150M26 168Q100 186 166 167';
const GUN_STRIPE = 'M10 138Q100 166 186 136V150Q100 180 10 152Z';
const RIGGING = '#1c110b99';
const SPAR = '#8a5426';

interface Mast {
  readonly x: number;
  readonly top: number;
  /** The width of its lowest sail. */
  readonly spread: number;
}

/** The main mast is last, so that it is painted in front. */
const RIGS: Readonly<Record<1 | 2 | 3, readonly Mast[]>> = {
  1: [{ x: 94, top: 22, spread: 84 }],
  2: [
    { x: 138, top: 44, spread: 52 },
    { x: 80, top: 14, spread: 76 },
  ],
  3: [
    { x: 40, top: 46, spread: 46 },
    { x: 150, top: 38, spread: 52 },
    { x: 95, top: 8, spread: 74 },
  ],
};

export interface ShipLook extends Point {
  readonly size: number;
  readonly masts?: 1 | 2 | 3;
  readonly sails?: Ramp;
  readonly hull?: Ramp;
  /** The colour of the pennants and of the stripe along the guns. */
  readonly trim?: string;
  readonly flipped?: boolean;
  /** Paints a device about the origin, which is the middle of the mainsail. There is room for a size of 32. */
  readonly paintDevice?: (brush: Brush) => void;
}

function paintSail(brush: Brush, x: number, top: number, bottom: number, spread: number, ramp: Ramp): void {
  const [left, right, belly] = [x - spread / 2, x + spread / 2, spread * 0.17];
  const middle = (top + bottom) / 2;
  const sail =
    `M${left + 4} ${top}H${right - 4}Q${right + belly} ${middle} ${right} ${bottom}` +
    `Q${x + 4} ${bottom - belly} ${left} ${bottom}Q${left + belly} ${middle} ${left + 4} ${top}Z`;
  fill(brush, sail, linear(brush, [right, top, left, bottom], ramp));
  clipped(brush, sail, () => {
    for (const share of [-0.22, 0.02, 0.26]) {
      const seam = x + share * spread;
      stroke(brush, `M${seam} ${top}Q${seam + belly} ${middle} ${seam} ${bottom}`, '#00000018', 1.5);
    }
    stroke(brush, `M${left + 7} ${top}Q${left + belly + 3} ${middle} ${left + 3} ${bottom}`, '#00000026', 9);
  });
  stroke(brush, sail, INK, 3);
  inked(brush, rounded(left, top - 2.5, spread, 4.5, 2), SPAR, 2);
}

function paintMast(brush: Brush, { x, top, spread }: Mast, sails: Ramp, trim: string): void {
  const yard = top + (132 - top) * 0.44;
  inked(brush, rounded(x - 2.5, top, 5, 150 - top, 2), SPAR, 2);
  inked(brush, `M${x + 2} ${top}q9 -4 16 1q7 3 14 1l-8 5l6 5q-8 2 -13 -1q-7 -3 -15 0Z`, trim, 2);
  paintSail(brush, x, top + 17, yard - 3, spread * 0.7, sails);
  paintSail(brush, x, yard, 132, spread, sails);
}

function paintHull(brush: Brush, ramp: Ramp, trim: string, guns: number): void {
  fill(brush, HULL, linear(brush, [0, 122, 0, 190], ramp));
  clipped(brush, HULL, () => {
    fill(brush, GUN_STRIPE, trim);
    stroke(brush, GUN_STRIPE, BRASS, 1.5);
    stroke(brush, PLANKING, '#00000033', 1.2);
  });
  stroke(brush, HULL, INK, 3.5);
  stroke(brush, RAIL, INK, 7);
  stroke(brush, RAIL, linear(brush, [0, 115, 0, 165], GOLD), 3.5);
  for (let gun = 0; gun < guns; gun++) {
    const offset = (gun - (guns - 1) / 2) * 22;
    const [x, y] = [98 + offset, 158 - (offset / 22) ** 2 * 0.9];
    inked(brush, oval(x, y, 5), BRASS, 1.5);
    fill(brush, oval(x, y, 3), INK);
  }
  for (const x of [24, 36]) inked(brush, rounded(x, 130, 7, 8, 2), '#ffe08a', 1.5);
}

export function paintShip(brush: Brush, look: ShipLook): void {
  const { x, y, size, masts = 3, sails = SAIL, hull = WOOD, trim = '#a82a22', flipped = false } = look;
  isolated(brush, () => {
    brush.translate(x, y);
    brush.scale((flipped ? -size : size) / SHIP_BOX, size / SHIP_BOX);
    brush.translate(-SHIP_BOX / 2, -SHIP_BOX / 2);
    for (const mast of RIGS[masts]) stroke(brush, `M18 122L${mast.x} ${mast.top + 12}L198 112`, RIGGING, 1);
    stroke(brush, 'M170 130L198 112', INK, 6.5);
    stroke(brush, 'M170 130L198 112', SPAR, 3);
    if (masts === 1)
      inked(
        brush,
        'M122 56Q172 76 190 112Q164 110 146 124Q150 86 122 56Z',
        linear(brush, [190, 60, 130, 124], sails),
        3,
      );
    for (const mast of RIGS[masts]) paintMast(brush, mast, sails, trim);
    paintHull(brush, hull, trim, masts + 2);
    brush.translate((RIGS[masts].at(-1)?.x ?? 0) + 6, 96);
    if (flipped) brush.scale(-1, 1);
    look.paintDevice?.(brush);
  });
}
