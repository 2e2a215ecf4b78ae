import { range } from '@three-skulls/shared/engine/lists';
import palm from 'glyph:palm-tree';
import { between, clamp, distance, type Box, type Point, type Size } from './geometry';
import {
  clipped,
  fill,
  glow,
  isolated,
  oval,
  polygon,
  radial,
  rounded,
  seededRandom,
  shadowed,
  stroke,
  TURN,
  type Brush,
} from './brush';
import { stampGlyph } from './glyph';
import { CREAM } from './palette';

const PAPER = '#e2c88f';
const SEPIA = '#4a3418';
const WATER = ['#86c4b6', '#4f9a9b', '#2c6b7a'];
const DEEP = '#123840';
const SHALLOWS = '#d8f3dc2c';
const SAND = '#e9d29a';
const SCRUB = '#9aa85caa';
const TEAR_STEP = 12;

/** Each lies in a corner: across and down as shares of the chart, then its radii. */
const ISLANDS = [
  [0.03, 0.05, 140, 78],
  [0.98, 0.96, 165, 98],
  [0.96, 0.03, 120, 58],
  [0.03, 0.99, 125, 72],
] as const;

function tornSheet({ width, height }: Size, random: () => number): Path2D {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const edge = (from: Point, to: Point): Point[] => {
    const steps = Math.ceil(distance(from, to) / TEAR_STEP);
    return range(steps).map((step) => {
      const { x, y } = between(from, to, step / steps);
      const tear = random() < 0.06 ? 13 : 4;
      return { x: x + (random() - 0.5) * tear, y: y + (random() - 0.5) * tear };
    });
  };
  return polygon(corners.flatMap((corner, index) => edge(corner, corners[index + 1] ?? { x: 0, y: 0 })));
}

function coastline(centre: Point, radiusX: number, radiusY: number, seed: number): Path2D {
  const random = seededRandom(seed);
  const ripples = [2, 3, 5, 8, 15].map((count) => ({ count, phase: random() * TURN }));
  return polygon(
    range(120).map((step) => {
      const angle = (step * TURN) / 120;
      const reach = ripples.reduce((sum, { count, phase }) => sum + (Math.sin(count * angle + phase) * 0.3) / count, 1);
      return { x: centre.x + Math.cos(angle) * radiusX * reach, y: centre.y + Math.sin(angle) * radiusY * reach };
    }),
  );
}

function paintIslands(brush: Brush, { width, height }: Size, scale: number): void {
  ISLANDS.forEach(([across, down, radiusX, radiusY], seed) => {
    const centre = { x: across * width, y: down * height };
    const shore = coastline(centre, radiusX * scale, radiusY * scale, seed);
    for (const band of [54, 33, 15]) stroke(brush, shore, SHALLOWS, band * scale);
    fill(brush, shore, SAND);
    stroke(brush, shore, SEPIA, 1.5);
    fill(brush, coastline(centre, radiusX * scale * 0.76, radiusY * scale * 0.74, seed), SCRUB);
    for (const tree of [0.14, 0.38, 0.6]) {
      const x = centre.x + Math.sign(0.5 - across) * tree * radiusX * scale;
      const y = centre.y + Math.sign(0.5 - down) * (0.66 - tree * 0.5) * radiusY * scale - 8 * scale;
      stampGlyph(brush, palm, { x, y, size: 32 * scale, colour: '#4a4a1cbb' });
    }
  });
}

function paintCompassRose(brush: Brush, { width, height }: Size): void {
  const radius = Math.min(width, height) * 0.3;
  isolated(brush, () => {
    brush.translate(width / 2, height / 2);
    for (const ring of [0.7, 0.76]) stroke(brush, oval(0, 0, radius * ring), '#fff6dc44', 1.5);
    // Sixteen points, the shortest first so that the cardinal ones lie on top.
    const lengthOf = (point: number): number => (point % 4 === 0 ? 1.1 : point % 2 === 0 ? 0.8 : 0.58) * radius;
    for (const point of range(16).sort((one, other) => lengthOf(one) - lengthOf(other))) {
      isolated(brush, () => {
        brush.rotate((point * TURN) / 16);
        stroke(brush, `M0 0V${-width - height}`, '#12384020', 1);
        brush.globalAlpha = 0.2;
        fill(brush, `M0 0L${radius * 0.1} ${-radius * 0.15}L0 ${-lengthOf(point)}Z`, DEEP);
        fill(brush, `M0 0L${-radius * 0.1} ${-radius * 0.15}L0 ${-lengthOf(point)}Z`, CREAM);
      });
    }
  });
}

function paintWater(brush: Brush, { width, height }: Size, random: () => number): void {
  fill(
    brush,
    rounded(0, 0, width, height),
    radial(brush, [width / 2, height / 2, Math.max(width, height) * 0.62], WATER),
  );
  for (const stain of range(24)) {
    glow(
      brush,
      random() * width,
      random() * height,
      50 + random() * 110,
      stain % 2 === 0 ? '#e8e0b0' : '#17506a',
      0.11,
    );
  }
  const ripples = range(Math.round((width * height) / 13_000)).map(
    () => `M${random() * width} ${random() * height}${'q5 5 10 0'.repeat(3)}`,
  );
  stroke(brush, ripples.join(''), '#eafff450', 1.2);
}

/** The line round the sea, with the chequered bar of a chart's scale. */
function paintBorder(brush: Brush, { width, height }: Size, margin: number): void {
  const inset = (by: number): Path2D => rounded(by, by, width - 2 * by, height - 2 * by);
  stroke(brush, inset(margin), SEPIA, 2);
  stroke(brush, inset(margin - 5), SEPIA, 1.2);
  isolated(brush, () => {
    brush.lineCap = 'butt';
    brush.setLineDash([26, 26]);
    stroke(brush, inset(margin - 2.5), '#4a3418cc', 4);
  });
}

/** An old sea chart, torn at the edges. `coasts` scales the land in its corners; 0 leaves open water. */
export function paintChart(brush: Brush, box: Box, { coasts } = { coasts: 1 }): void {
  const { width, height } = box;
  const random = seededRandom(4);
  const scale = clamp(Math.min(width / 900, height / 520), 0.4, 1.2);
  const margin = 20 * scale + 5;
  const sheet = tornSheet(box, random);
  isolated(brush, () => {
    brush.translate(box.x - width / 2, box.y - height / 2);
    shadowed(brush, { blur: 22, drop: 8, colour: '#000000dd' }, () => fill(brush, sheet, PAPER));
    clipped(brush, rounded(margin, margin, width - 2 * margin, height - 2 * margin), () => {
      paintWater(brush, box, random);
      paintCompassRose(brush, box);
      if (coasts > 0) paintIslands(brush, box, scale * coasts);
    });
    paintBorder(brush, box, margin);
    clipped(brush, sheet, () => {
      for (const fold of [1 / 3, 2 / 3]) stroke(brush, `M${width * fold} 0V${height}`, '#0000000d', 3);
      for (const scorch of [32, 18, 8, 3]) stroke(brush, sheet, '#5a2e0c24', scorch * scale);
    });
  });
}
