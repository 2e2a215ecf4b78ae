import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { Look, Prop } from '@three-skulls/shared/games/skull-tales/pack/look';
import { BONE, BRASS, CREAM, INK, IRON, NAVY, PARCHMENT, seatStyle } from '../../../kit';
import { drawPicture, paintChest, paintEmblem, paintGlyph, write, type Picture } from '../../../kit/art';
import { fill, glow, inked, linear, oval, rounded, stroke, type Brush } from '../../../kit/brush';
import { portraitOf } from './portraits';
import { PROP_GLYPHS } from './props';

/** Everything that lies on a square is painted in a box of this size. */
const BOX = 100;
const HEALTHY = { pirate: '#86e06f', enemy: '#ff7a5c' };
const WOUNDED = '#3b3038';
const SHIELD = 'M0 -15L13 -10V1Q13 12 0 17Q-13 12 -13 1V-10Z';
const GOAL_GLOW = '#ffe27a';

/** All that a figure's token shows. */
export interface TokenFace {
  readonly look: Look;
  readonly seat: Seat | null;
  /** Tells Enemies of one kind apart. */
  readonly number: number | null;
  readonly health: number;
  readonly wounds: number;
  readonly guard: number;
  readonly goals: number;
  readonly asleep: boolean;
}

function squarePicture(id: string, paint: (brush: Brush) => void): Picture {
  return { id: `tales/${id}`, width: BOX, height: BOX, bleed: 14, paint };
}

export function tokenPicture(face: TokenFace): Picture {
  return squarePicture(`token/${JSON.stringify(face)}`, (brush) => {
    drawPicture(brush, portraitOf(face.look, face.seat ?? 'enemies'), { x: 50, y: 47, width: 92 });
    if (face.asleep) paintSleep(brush);
    if (face.number !== null) paintNumber(brush, face.number);
    for (const goal of range(face.goals)) paintChest(brush, 86 - goal * 68, 68, 42);
    if (face.guard > 0) paintGuard(brush, face.guard);
    paintHealth(brush, face);
  });
}

function paintHealth(brush: Brush, { health, wounds, seat }: TokenFace): void {
  const pitch = Math.min(13, 84 / health);
  const left = (BOX - pitch * health) / 2;
  fill(brush, rounded(left - 2.5, 84, pitch * health + 5, 15, 5), INK);
  for (const pip of range(health)) {
    const colour = pip < health - wounds ? HEALTHY[seat === null ? 'enemy' : 'pirate'] : WOUNDED;
    fill(brush, rounded(left + pip * pitch + 1, 87, pitch - 2, 9, 2), colour);
  }
}

function paintNumber(brush: Brush, number: number): void {
  inked(brush, oval(19, 17, 14), PARCHMENT, 3);
  write(brush, String(number), { x: 19, y: 16, size: 25, colour: INK, face: 'bold' });
}

function paintGuard(brush: Brush, dice: number): void {
  brush.translate(84, 17);
  inked(brush, SHIELD, linear(brush, [-10, -15, 10, 17], [CREAM, ...IRON.slice(0, 1)]), 3);
  write(brush, String(dice), { x: 0, y: 0, size: 24, colour: INK, face: 'bold' });
  brush.translate(-84, -17);
}

function paintSleep(brush: Brush): void {
  fill(brush, oval(50, 47, 42), `${NAVY}80`);
  for (const [x, y, side] of [
    [62, 22, 12],
    [80, 2, 17],
  ]) {
    const letter = `M${x} ${y}h${side}l-${side} ${side}h${side}`;
    stroke(brush, letter, INK, 9);
    stroke(brush, letter, CREAM, 4);
  }
}

export const GOAL_PICTURE = squarePicture('goal', (brush) => {
  glow(brush, 50, 52, 62, GOAL_GLOW, 1);
  paintChest(brush, 50, 50, 74);
});

export const FALLEN_PICTURE = squarePicture('fallen', (brush) => {
  inked(brush, oval(50, 52, 36), '#2a1f2ecc', 3);
  paintGlyph(brush, PROP_GLYPHS.bone, { x: 50, y: 52, size: 56, ramp: BONE });
});

export function gearPicture(prop: Prop): Picture {
  return squarePicture(`gear/${prop}`, (brush) => {
    brush.translate(50, 50);
    brush.rotate(-0.14);
    fill(brush, rounded(-25, -28, 58, 68, 7), '#00000055');
    inked(brush, rounded(-29, -34, 58, 68, 7), BRASS, 3);
    fill(brush, rounded(-24, -29, 48, 58, 4), NAVY);
    paintGlyph(brush, PROP_GLYPHS[prop], { x: 0, y: 0, size: 45, ramp: BONE, ink: null });
  });
}

/** Lies on the floor of a deployment area: its gang's emblem, or its number while it is free. */
export function areaPicture(area: number, seat: Seat | null): Picture {
  return squarePicture(`area/${area}/${seat}`, (brush) => {
    if (seat === null)
      write(brush, String(area + 1), { x: 50, y: 50, size: 70, colour: CREAM, face: 'title', outline: INK });
    else paintEmblem(brush, seat, 50, 50, 44, seatStyle(seat).light);
  });
}

/** A short label over a square, such as the chance to hit. */
export function tagPicture(text: string): Picture {
  return {
    id: `tales/tag/${text}`,
    width: 70,
    height: 34,
    bleed: 3,
    paint(brush) {
      inked(brush, rounded(0, 0, 70, 34, 17), '#a81f14', 3);
      write(brush, text, { x: 35, y: 17, size: 27, colour: CREAM, face: 'bold', maxWidth: 60 });
    },
  };
}
