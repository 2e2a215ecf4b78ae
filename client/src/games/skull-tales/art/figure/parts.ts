import { INK } from '../../../../kit';
import { clipped, fill, stroke, type Brush } from '../../../../kit/brush';

/** An SVG path and its colour. With a width it is a line, and without one a filled shape. Both are edged in ink. */
export type Part = readonly [path: string, colour: string, width?: number];

export const STEEL = '#e3ebf2';
export const DARK_STEEL = '#7c8b9c';
export const TIMBER = '#9a5a28';
export const LEATHER = '#4a2c1a';
export const FELT = '#353044';
export const LINEN = '#f7ecd2';
export const SCARLET = '#d23a26';
export const GHOST_LIGHT = '#8ff5dc';

const INK_WIDTH = 3;
const SHADE = '#1d103838';
/** How far the lit face of a shape is shifted towards the light, which leaves a crescent of shade. */
const SHADE_DEPTH = 5;

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 0 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

function paintShape(brush: Brush, shape: Path2D, colour: string): void {
  fill(brush, shape, colour);
  clipped(brush, shape, () => {
    fill(brush, shape, SHADE);
    brush.translate(-SHADE_DEPTH, -SHADE_DEPTH / 2);
    fill(brush, shape, colour);
  });
  stroke(brush, shape, INK, INK_WIDTH);
}

function paintLine(brush: Brush, line: Path2D, colour: string, width: number): void {
  stroke(brush, line, INK, width + 2 * INK_WIDTH - 1);
  stroke(brush, line, colour, width);
}

export function paintParts(brush: Brush, parts: readonly Part[]): void {
  for (const [path, colour, width] of parts) {
    if (width === undefined) paintShape(brush, new Path2D(path), colour);
    else paintLine(brush, new Path2D(path), colour, width);
  }
}
