import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { between, type Point } from '../../../kit';
import { seededRandom } from '../../../kit/brush';
import { loopsOf, type Side } from './outline';
import type { Grid } from './grid';

export const SHADOW = '#1d163060';
const SHADOW_STEPS = 8;

/** The squares as one shape with ruled sides, for what is built. */
export function builtShape(grid: Grid, squares: readonly Square[], radius = 0): Path2D {
  const shape = new Path2D();
  for (const loop of loopsOf(grid, squares)) {
    const last = itemAt(loop, loop.length - 1);
    const start = between(last.from, last.to, 0.5);
    shape.moveTo(start.x, start.y);
    for (const { from, to } of loop) shape.arcTo(from.x, from.y, to.x, to.y, radius);
    shape.closePath();
  }
  return shape;
}

/** The squares as one shape with a wandering edge, for what is natural. It strays by at most `roughness`. */
export function wildShape(grid: Grid, squares: readonly Square[], roughness: number): Path2D {
  const shape = new Path2D();
  for (const loop of loopsOf(grid, squares)) {
    const points = loop.flatMap((side) => strayFrom(side, roughness));
    const start = between(itemAt(points, points.length - 1), itemAt(points, 0), 0.5);
    shape.moveTo(start.x, start.y);
    points.forEach((point, index) => {
      const end = between(point, itemAt(points, (index + 1) % points.length), 0.5);
      shape.quadraticCurveTo(point.x, point.y, end.x, end.y);
    });
    shape.closePath();
  }
  return shape;
}

function strayFrom({ from, to }: Side, roughness: number): Point[] {
  const random = seededRandom(from.x * 131 + from.y * 977 + to.x * 17 + to.y);
  const stray = (): number => (random() * 2 - 1) * roughness;
  return [0.17, 0.5, 0.83].map((share) => {
    const { x, y } = between(from, to, share);
    return { x: x + stray(), y: y + stray() };
  });
}

/** The shadow of something that stands `height` tall on a shape. Light falls from the north-west. */
export function shadowOf(shape: Path2D, height: number): Path2D {
  const shadow = new Path2D();
  for (const share of range(SHADOW_STEPS + 1).map((step) => step / SHADOW_STEPS))
    shadow.addPath(shape, { e: share * height, f: share * height * 0.7 });
  return shadow;
}

export function moved(shape: Path2D, x: number, y: number): Path2D {
  const copy = new Path2D();
  copy.addPath(shape, { e: x, f: y });
  return copy;
}
