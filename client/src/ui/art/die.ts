import { fill, inked, linear, oval, rounded, shadowed, stroke, type Brush } from './brush';
import { BONE, CREAM, INK } from './palette';
import type { Picture } from './picture';

const DIE_STYLES = {
  bone: { face: BONE, side: '#93805a', pip: INK },
  red: { face: ['#ff7a62', '#c9301f', '#6d130c'], side: '#5a0f09', pip: CREAM },
};

export type DieColour = keyof typeof DIE_STYLES;

/** For each face, which cells of a three by three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PIP_SPACING = 25;

function paintDie(brush: Brush, face: number, colour: DieColour): void {
  const style = DIE_STYLES[colour];
  shadowed(brush, { blur: 10, drop: 6 }, () => fill(brush, rounded(2, 8, 96, 94, 21), INK));
  inked(brush, rounded(2, 8, 96, 94, 21), style.side, 3.5);
  inked(brush, rounded(2, -2, 96, 94, 21), linear(brush, [10, -5, 105, 125], style.face), 3);
  stroke(brush, 'M10 36V22Q10 6 26 6H56', '#ffffffaa', 3);
  for (const cell of PIPS[face - 1] ?? []) {
    const [x, y] = [25 + (cell % 3) * PIP_SPACING, 21 + Math.floor(cell / 3) * PIP_SPACING];
    fill(brush, oval(x, y + 1.5, 9.3), '#ffffff77');
    fill(brush, oval(x, y, 9), style.pip);
  }
}

export function diePicture(face: number, colour: DieColour = 'bone'): Picture {
  return {
    id: `die/${colour}/${face}`,
    width: 100,
    height: 100,
    bleed: 20,
    paint: (brush) => paintDie(brush, face, colour),
  };
}
