import { range } from '@three-skulls/shared/engine/lists';
import type { Size } from './geometry';
import { fill, glow, linear, oval, polygon, radial, rounded, stroke, TURN, type Brush } from './brush';
import type { Ramp } from './palette';

const RAYS = 16;
const SUNLIGHT = '#fff3c8';
const CLOUD = '#ffffff30';
const FOAM = '#ffffff80';

/** A sky from the top of `ramp` down, with rays that spread from behind the subject. */
export function paintSky(brush: Brush, { width, height }: Size, ramp: Ramp): void {
  const sun = { x: width / 2, y: height * 0.58 };
  const reach = Math.max(width, height);
  const rim = (angle: number) => ({ x: sun.x + Math.cos(angle) * reach, y: sun.y + Math.sin(angle) * reach });
  fill(brush, rounded(0, 0, width, height), linear(brush, [0, 0, 0, height * 0.85], ramp));
  const light = radial(brush, [sun.x, sun.y, reach * 0.7], ['#ffffff44', '#ffffff00']);
  for (const ray of range(RAYS)) {
    fill(brush, polygon([sun, rim((ray * TURN) / RAYS), rim(((ray + 0.45) * TURN) / RAYS)]), light);
  }
  glow(brush, sun.x, sun.y, Math.min(width, height) * 0.48, SUNLIGHT, 0.4);
}

/** Across, down and length, as shares of the sky. */
const CLOUDS = [
  [0.12, 0.26, 0.2],
  [0.9, 0.36, 0.24],
  [0.04, 0.55, 0.16],
  [0.82, 0.62, 0.14],
] as const;

export function paintClouds(brush: Brush, { width, height }: Size): void {
  for (const [across, down, length] of CLOUDS) {
    const cloud = new Path2D();
    const puff = length * height * 0.4;
    for (const step of [-2, -1, 0, 1, 2]) {
      const rise = (2 - Math.abs(step)) * puff * 0.2;
      cloud.addPath(oval(across * width + step * puff * 0.8, down * height - rise, puff, puff * 0.35 + rise));
    }
    fill(brush, cloud, CLOUD);
  }
}

interface Waves {
  /** The height of the crests. */
  readonly y: number;
  readonly width: number;
  readonly ramp: Ramp;
  /** From one crest to the next. */
  readonly length?: number;
  readonly offset?: number;
}

/** One row of waves, and the water below it. */
export function paintWaves(brush: Brush, { y, width, ramp, length = 46, offset = 0 }: Waves): void {
  const trough = length * 0.2;
  const start = (offset % length) - length;
  const wave = `c${length * 0.25} ${trough} ${length * 0.7} ${trough} ${length} 0`;
  const crests = `M${start} ${y}${wave.repeat(Math.ceil(width / length) + 2)}`;
  fill(brush, `${crests}v${width}H${start}Z`, linear(brush, [0, y, 0, y + length * 0.8], ramp));
  stroke(brush, crests, FOAM, length / 30);
}

export function paintVignette(brush: Brush, { width, height }: Size): void {
  const reach = Math.hypot(width, height) * 0.56;
  const shade = radial(brush, [width / 2, height / 2, reach, reach / 2], ['#00000000', '#00000077']);
  fill(brush, rounded(0, 0, width, height), shade);
}
