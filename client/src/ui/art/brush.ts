import type { Point } from './geometry';
import { INK, type Ramp } from './palette';

export type Brush = CanvasRenderingContext2D;

export type Paint = (brush: Brush) => void;
/** A string is an SVG path. */
export type Outline = Path2D | string;
type Style = string | CanvasGradient;

export const TURN = Math.PI * 2;

function pathOf(shape: Outline): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function fill(brush: Brush, shape: Outline, style: Style): void {
  brush.fillStyle = style;
  brush.fill(pathOf(shape));
}

export function stroke(brush: Brush, shape: Outline, style: Style, width: number): void {
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.stroke(pathOf(shape));
}

/** Fills a shape and draws round it in ink. */
export function inked(brush: Brush, shape: Outline, style: Style, width = 2.5): void {
  const path = pathOf(shape);
  fill(brush, path, style);
  stroke(brush, path, INK, width);
}

export function rounded(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  return path;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

function withStops(gradient: CanvasGradient, ramp: Ramp): CanvasGradient {
  ramp.forEach((colour, index) => gradient.addColorStop(index / Math.max(1, ramp.length - 1), colour));
  return gradient;
}

export function linear(brush: Brush, line: readonly [number, number, number, number], ramp: Ramp): CanvasGradient {
  return withStops(brush.createLinearGradient(...line), ramp);
}

export function radial(
  brush: Brush,
  [x, y, radius, innerRadius = 0]: readonly [number, number, number, number?],
  ramp: Ramp,
): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, innerRadius, x, y, radius), ramp);
}

/** `colour` is `#rrggbb`. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}

export function glow(brush: Brush, x: number, y: number, radius: number, colour: string, opacity = 0.8): void {
  fill(brush, oval(x, y, radius), radial(brush, [x, y, radius], [faded(colour, opacity), faded(colour, 0)]));
}

export function sparkle(brush: Brush, x: number, y: number, radius: number, colour = '#fffbe0'): void {
  const star = new Path2D();
  star.moveTo(x + radius, y);
  for (const quarter of [1, 2, 3, 4]) {
    const angle = (quarter * TURN) / 4;
    star.quadraticCurveTo(x, y, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
  }
  fill(brush, star, colour);
}

/** Undoes whatever `draw` does to the brush's state. */
export function isolated(brush: Brush, draw: () => void): void {
  brush.save();
  draw();
  brush.restore();
}

type Placement = Point & { readonly scale?: number; readonly rotation?: number };

/** Paints with the origin moved to a point, then turned and scaled. */
export function paintAt(brush: Brush, { x, y, scale = 1, rotation = 0 }: Placement, paint: Paint): void {
  isolated(brush, () => {
    brush.translate(x, y);
    brush.rotate(rotation);
    brush.scale(scale, scale);
    paint(brush);
  });
}

export function clipped(brush: Brush, shape: Outline, draw: () => void): void {
  isolated(brush, () => {
    brush.clip(pathOf(shape));
    draw();
  });
}

interface Shadow {
  readonly blur: number;
  readonly drop?: number;
  readonly colour?: string;
}

export function shadowed(brush: Brush, { blur, drop = 0, colour = '#000000aa' }: Shadow, draw: () => void): void {
  // Canvas measures shadows in device pixels, whatever the transform.
  const { a, b } = brush.getTransform();
  const scale = Math.hypot(a, b);
  isolated(brush, () => {
    brush.shadowColor = colour;
    brush.shadowBlur = blur * scale;
    brush.shadowOffsetY = drop * scale;
    draw();
  });
}

/** Random numbers from 0 to 1, seeded so that a picture looks the same each time it is painted. */
export function seededRandom(seed: number): () => number {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    const stirred = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    const shaken = Math.imul(stirred ^ (stirred >>> 15), 0x735a2d97);
    return ((shaken ^ (shaken >>> 15)) >>> 0) / 2 ** 32;
  };
}
