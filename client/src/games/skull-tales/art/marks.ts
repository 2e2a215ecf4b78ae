import type { Seat } from '@three-skulls/shared/engine/game';
import { faded, fill, glow, inked, oval, rounded, stroke, type Brush, type Paint } from '../../../kit/brush';
import { centredPicture, type Picture } from '../../../kit/art';
import { BRASS, CREAM, INK, seatStyle } from '../../../kit';

/** A mark is painted about the origin, in the middle of a square of this size. */
const BOX = 100;
const WHOLE_SQUARE = 'M-50 -50h100v100h-100Z';
const LEAP = '#ffd75e';

function mark(id: string, paint: Paint, bleed = 0): Picture {
  return centredPicture(`tales/mark/${id}`, BOX, paint, bleed);
}

function outlined(brush: Brush, line: Path2D | string, colour: string, width: number): void {
  stroke(brush, line, INK, width + 5);
  stroke(brush, line, colour, width);
}

function brackets(reach: number, length: number): string {
  const corner = (x: number, y: number): string =>
    `M${x * reach} ${y * (reach - length)}V${y * reach}H${x * (reach - length)}`;
  return corner(-1, -1) + corner(1, -1) + corner(1, 1) + corner(-1, 1);
}

/** A line that lies along one side of a square, from west to east. */
export const CHOSEN_BORDER = mark('border/chosen', (brush) => stroke(brush, 'M-50 0H50', CREAM, 10), 6);

export function areaBorder(seat: Seat | null): Picture {
  const colour = seat === null ? CREAM : seatStyle(seat).colour;
  return mark(`border/area/${seat}`, (brush) => stroke(brush, 'M-40 0h26M14 0h26', colour, 6), 6);
}

export function areaFloor(seat: Seat | null): Picture {
  const colour = seat === null ? '#3f9a5c' : seatStyle(seat).colour;
  return mark(`floor/${seat}`, (brush) => fill(brush, WHOLE_SQUARE, faded(colour, 0.14)));
}

/** One stride of a path, eastwards. Every outline is laid before any colour, so that strides join cleanly. */
export function stride(length: number, part: 'outline' | 'colour'): Picture {
  const line = `M${(-length * BOX) / 2} 0h${length * BOX}`;
  const paint = (brush: Brush): void =>
    part === 'outline' ? stroke(brush, line, INK, 21) : stroke(brush, line, BRASS, 13);
  return mark(`stride/${length}/${part}`, paint, 34);
}

export const ARROWHEAD = mark('arrowhead', (brush) => inked(brush, 'M22 0L-16 -24L-8 0L-16 24Z', BRASS, 4.5));
export const WAYPOINT = mark('waypoint', (brush) => inked(brush, oval(0, 0, 15), BRASS, 4.5));

/** The dots that dotted lines are drawn with. */
export const BEADS = {
  aim: mark('bead/aim', (brush) => outlined(brush, 'M-7 0H7', '#ff5a3c', 9)),
  sight: mark('bead/sight', (brush) => outlined(brush, 'M-7 0H7', CREAM, 3)),
  intent: mark('bead/intent', (brush) => outlined(brush, 'M-5 0H5', '#ff9a80', 5)),
  hop: mark('bead/hop', (brush) => inked(brush, oval(0, 0, 7), BRASS, 3.5)),
};

export const INTENT_TIP = mark('intent', (brush) => inked(brush, 'M18 0L-14 -16L-7 0L-14 16Z', '#ff9a80', 3.5));

/** A pool of light round the base of whoever is acting. */
export const ACTOR = mark(
  'actor',
  (brush) => {
    glow(brush, 0, 0, 80, '#ffe27a', 1);
    outlined(brush, oval(0, 29, 56, 27), '#fff2b8', 7);
  },
  32,
);

/** Hangs over the head of whoever is acting. */
export const POINTER = mark('pointer', (brush) => inked(brush, 'M0 -66L-20 -92Q0 -82 20 -92Z', '#ffffff', 4.5), 46);

export const CROSSHAIR = mark(
  'crosshair',
  (brush) => outlined(brush, `${brackets(50, 24)}M-60 0h18M60 0h-18`, '#ff5a3c', 7),
  18,
);

export const AIMED = mark('aimed', (brush) => outlined(brush, brackets(46, 22), LEAP, 6), 6);
export const HOVER = mark('hover', (brush) => stroke(brush, rounded(-47, -47, 94, 94, 12), faded(CREAM, 0.9), 4));
export const CURSOR = mark('cursor', (brush) => outlined(brush, rounded(-50, -50, 100, 100, 10), '#ffffff', 7), 8);
export const TICK = mark('tick', (brush) => {
  inked(brush, oval(0, 0, 44), '#2f9a4c', 8);
  stroke(brush, 'M-20 2L-6 17L21 -16', CREAM, 13);
});
