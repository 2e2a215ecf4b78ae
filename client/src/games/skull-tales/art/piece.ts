import type { Seat } from '@three-skulls/shared/engine/game';
import { range } from '@three-skulls/shared/engine/lists';
import type { Look } from '@three-skulls/shared/games/skull-tales/pack/look';
import { CREAM, INK, IRON, seatStyle, type SeatStyle } from '../../../kit';
import { brushFor, paintChest, paintEmblem, write, type Picture } from '../../../kit/art';
import { fill, glow, inked, isolated, linear, oval, rounded, stroke, TURN, type Brush } from '../../../kit/brush';
import { paintFigure } from './figure/figure';

/** A piece is painted in a box that is its square. Its head and whatever it holds reach beyond. */
const BOX = 100;
const FEET = { x: 50, y: 81 };
const FIGURE_SCALE = 0.53;
const RIM_WIDTH = 3.2;
const RIM_STAMPS = 8;

const ENEMY: Pick<SeatStyle, 'colour' | 'light' | 'dark'> = { colour: '#38303f', light: '#f3e0b0', dark: '#17121b' };
const SPIKED_BASE = 'M4 79l14 -5l-2 -9l17 2L50 60l17 7l17 -2l-2 9l14 5l-14 5l2 9l-17 -2L50 98l-17 -7l-17 2l2 -9Z';
const HEART = 'M15 103C-19 80 0 56 15 70C30 56 49 80 15 103Z';
const SHIELD = 'M10 32L23 37V48Q23 59 10 64Q-3 59 -3 48V37Z';
const LOST_HEALTH = '#4a3a40';

/** What is shown in front of a piece, and changes as the fight goes on. */
export interface Condition {
  readonly seat: Seat | null;
  /** Tells Enemies of one kind apart. */
  readonly number: number | null;
  readonly health: number;
  readonly wounds: number;
  readonly guard: number;
  readonly goals: number;
  readonly asleep: boolean;
}

/** A figure on its base, which is in its gang's colour. An Enemy's base is black and spiked. */
export function piecePicture(look: Look, seat: Seat | null): Picture {
  const { colour, light, dark } = seat === null ? ENEMY : seatStyle(seat);
  return {
    id: `tales/piece/${Object.values(look).join()}/${seat}`,
    width: BOX,
    height: BOX,
    bleed: 44,
    paint(brush) {
      // A light behind it keeps the silhouette clear on a square that danger has darkened.
      glow(brush, 50, 38, 66, CREAM, 0.75);
      fill(brush, oval(57, 86, 47, 18), '#00000050');
      inked(brush, oval(50, 81, 46, 19), dark, 3);
      if (seat === null) inked(brush, SPIKED_BASE, colour, 3);
      else inked(brush, oval(50, 76, 46, 19), linear(brush, [0, 40, 0, 75], [light, colour]), 3);
      paintWithRim(brush, dark, (layer) => paintFigure(layer, look, FEET, FIGURE_SCALE));
    },
  };
}

/** Stamps a drawing's shadow all round it, which gives its many parts one outline. */
function paintWithRim(brush: Brush, colour: string, draw: (layer: Brush) => void): void {
  const { width, height } = brush.canvas;
  const newLayer = (): Brush => brushFor(Object.assign(document.createElement('canvas'), { width, height }));
  const [drawing, shadow, transform] = [newLayer(), newLayer(), brush.getTransform()];
  drawing.setTransform(transform);
  draw(drawing);
  shadow.drawImage(drawing.canvas, 0, 0);
  shadow.globalCompositeOperation = 'source-in';
  fill(shadow, rounded(0, 0, width, height), colour);
  isolated(brush, () => {
    brush.resetTransform();
    for (const angle of range(RIM_STAMPS).map((stamp) => (stamp * TURN) / RIM_STAMPS)) {
      const offset = (share: number): number => Math.round(share * RIM_WIDTH * transform.a);
      brush.drawImage(shadow.canvas, offset(Math.cos(angle)), offset(Math.sin(angle)));
    }
    brush.drawImage(drawing.canvas, 0, 0);
  });
}

/** Apart from the piece, so that a neighbour never hides it and a Wound does not repaint the figure. */
export function conditionPicture(condition: Condition): Picture {
  const { seat, number, guard, goals, asleep } = condition;
  return {
    id: `tales/condition/${JSON.stringify(condition)}`,
    width: BOX,
    height: BOX,
    bleed: 20,
    paint(brush) {
      if (asleep) paintSleep(brush);
      for (const goal of range(goals)) paintChest(brush, 82 - goal * 10, 40 - goal * 10, 42);
      if (guard > 0) paintGuard(brush, guard);
      paintHealth(brush, condition);
      if (seat !== null) paintEmblem(brush, seat, 86, 73, 32, seatStyle(seat).light);
      if (number !== null) paintNumber(brush, number);
    },
  };
}

/** The Health that is left, as a number in a heart and as a bar with a notch for each point, in its gang's colour. */
function paintHealth(brush: Brush, { health, wounds, seat }: Condition): void {
  const { light } = seat === null ? ENEMY : seatStyle(seat);
  const left = Math.max(0, health - wounds);
  const pitch = 67 / health;
  fill(brush, rounded(20, 88, 79, 14, 4), INK);
  for (const point of range(health))
    fill(brush, rounded(30 + point * pitch, 90.5, pitch * 0.88, 9), point < left ? light : LOST_HEALTH);
  fill(brush, HEART, seat === null ? INK : light);
  stroke(brush, HEART, seat === null ? light : INK, 3);
  write(brush, String(left), {
    x: 15,
    y: 81,
    size: 35,
    colour: seat === null ? CREAM : INK,
    face: 'bold',
    maxWidth: 28,
  });
}

function paintNumber(brush: Brush, number: number): void {
  fill(brush, rounded(75, 62, 24, 28, 5), INK);
  write(brush, String(number), { x: 87, y: 74, size: 26, colour: CREAM, face: 'bold', maxWidth: 20 });
}

function paintGuard(brush: Brush, dice: number): void {
  inked(brush, SHIELD, linear(brush, [0, 32, 20, 64], [CREAM, ...IRON.slice(0, 1)]), 3);
  write(brush, String(dice), { x: 10, y: 47, size: 24, colour: INK, face: 'bold' });
}

function paintSleep(brush: Brush): void {
  const letters = 'M66 14h12l-12 12h12M82 -10h17l-17 17h17';
  stroke(brush, letters, INK, 9);
  stroke(brush, letters, CREAM, 4);
}
