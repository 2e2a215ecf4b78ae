import type { Seat } from '@three-skulls/shared/engine/game';
import { clipped, faded, fill, glow, inked, oval, rounded, stroke, type Brush, type Paint } from '../../../kit/brush';
import { centredPicture, type Picture } from '../../../kit/art';
import { BRASS, CREAM, INK, NAVY, seatStyle } from '../../../kit';

/** A mark is painted about the origin, in the middle of a square of this size. */
const BOX = 100;
const WHOLE_SQUARE = 'M-50 -50h100v100h-100Z';
const DANGER = '#e02a18';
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

export const NEAR = mark('near', (brush) => {
  fill(brush, rounded(-47, -47, 94, 94, 12), '#fffbe84d');
  inked(brush, oval(0, 0, 9), CREAM, 3);
});

export const FAR = mark('far', (brush) => {
  stroke(brush, oval(0, 0, 7), faded(INK, 0.55), 7.5);
  stroke(brush, oval(0, 0, 7), CREAM, 3.5);
});

export const SPOT = mark('spot', (brush) => {
  fill(brush, rounded(-47, -47, 94, 94, 12), faded(LEAP, 0.3));
  inked(brush, 'M0 -17L15 0L0 17L-15 0Z', LEAP, 3.5);
});

export const THREAT = mark('threat', (brush) => {
  fill(brush, WHOLE_SQUARE, faded(DANGER, 0.17));
  clipped(brush, WHOLE_SQUARE, () => {
    for (const offset of [-100, -50, 0, 50, 100]) stroke(brush, `M${offset - 60} 60l120 -120`, faded(DANGER, 0.45), 7);
  });
});

export const UNSEEN = mark('unseen', (brush) => fill(brush, WHOLE_SQUARE, faded(NAVY, 0.68)));

/** Lines that lie along one side of a square, from west to east. */
export const BORDERS = {
  near: mark('border/near', (brush) => stroke(brush, 'M-50 0H50', CREAM, 6), 6),
  shadow: mark('border/shadow', (brush) => stroke(brush, 'M-50 0H50', '#3a2410', 11), 6),
  far: mark('border/far', (brush) => outlined(brush, 'M-38 0h26M12 0h26', CREAM, 2.5)),
  threat: mark('border/threat', (brush) => stroke(brush, 'M-50 0H50', DANGER, 5), 6),
};

export function areaBorder(seat: Seat | null): Picture {
  const colour = seat === null ? CREAM : seatStyle(seat).colour;
  return mark(`border/area/${seat}`, (brush) => stroke(brush, 'M-50 0H50', colour, 8), 6);
}

export function areaFloor(seat: Seat | null): Picture {
  const colour = seat === null ? '#3f9a5c' : seatStyle(seat).colour;
  return mark(`floor/${seat}`, (brush) => fill(brush, WHOLE_SQUARE, faded(colour, 0.34)));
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
  hop: mark('bead/hop', (brush) => inked(brush, oval(0, 0, 7), BRASS, 3.5)),
};

export const ACTOR = mark(
  'actor',
  (brush) => {
    glow(brush, 0, -3, 82, '#ffe27a', 1);
    outlined(brush, oval(0, -3, 53), '#fff2b8', 6);
  },
  36,
);

export const CROSSHAIR = mark(
  'crosshair',
  (brush) => {
    outlined(brush, oval(0, -3, 53), '#ff5a3c', 6);
    outlined(brush, 'M-64 -3h20M64 -3h-20M0 -67v20', '#ff5a3c', 6);
  },
  26,
);

export const AIMED = mark('aimed', (brush) => outlined(brush, brackets(46, 22), LEAP, 6), 6);
export const HOVER = mark('hover', (brush) => stroke(brush, rounded(-47, -47, 94, 94, 12), faded(CREAM, 0.9), 4));
export const CURSOR = mark('cursor', (brush) => outlined(brush, rounded(-50, -50, 100, 100, 10), '#ffffff', 7), 8);
export const TICK = mark('tick', (brush) => {
  inked(brush, oval(0, 0, 44), '#2f9a4c', 8);
  stroke(brush, 'M-20 2L-6 17L21 -16', CREAM, 13);
});
