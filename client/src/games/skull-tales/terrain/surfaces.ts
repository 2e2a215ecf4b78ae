import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Point, Ramp } from '../../../kit';
import { fill, glow, oval, rounded, stroke, type Brush } from '../../../kit/brush';
import { SQUARE } from './grid';

/** What a floor or a roof is made of: a flat colour, and the detail on one square of it. */
export interface Surface {
  readonly colour: string;
  detail(brush: Brush, corner: Point, random: () => number): void;
}

export function anyOf<Item>(items: readonly Item[], random: () => number): Item {
  return itemAt(items, Math.floor(random() * items.length));
}

function somewhereIn(corner: Point, random: () => number): Point {
  return { x: corner.x + 8 + random() * (SQUARE - 16), y: corner.y + 8 + random() * (SQUARE - 16) };
}

function mottle(brush: Brush, corner: Point, random: () => number, tints: Ramp): void {
  const { x, y } = somewhereIn(corner, random);
  glow(brush, x, y, 40, anyOf(tints, random), 0.3);
}

export const SAND: Surface = {
  colour: '#edd49a',
  detail(brush, corner, random) {
    mottle(brush, corner, random, ['#fff3c9', '#d3ab68']);
    for (const { x, y } of range(4).map(() => somewhereIn(corner, random))) {
      fill(brush, oval(x, y, 1 + random() * 1.4, 1), '#9a763e80');
    }
  },
};

export const GRASS: Surface = {
  colour: '#7aa948',
  detail(brush, corner, random) {
    mottle(brush, corner, random, ['#c2d95f', '#3a7734']);
    for (const { x, y } of range(3).map(() => somewhereIn(corner, random))) {
      stroke(brush, `M${x - 4} ${y - 5}L${x} ${y}V${y - 8}M${x} ${y}l4 -5`, '#35642aa0', 1.4);
    }
    const bloom = somewhereIn(corner, random);
    if (random() < 0.2) fill(brush, oval(bloom.x, bloom.y, 2.2), anyOf(['#fff6d8', '#ffd257', '#f58f7c'], random));
  },
};

export const STREET: Surface = {
  colour: '#d9c397',
  detail(brush, corner, random) {
    mottle(brush, corner, random, ['#f6e6bd', '#b69a6a']);
    const pitch = SQUARE / 4;
    for (const index of range(16).filter(() => random() < 0.62)) {
      const row = Math.floor(index / 4);
      const x = corner.x + ((index % 4) + (row % 2) / 2) * pitch - 3 + random();
      const cobble = rounded(x, corner.y + row * pitch + 2, pitch - 2.5, pitch - 4, 5);
      fill(brush, cobble, anyOf(['#e6d5ae', '#cdb88e', '#dfcba2', '#d2c2a3'], random));
      stroke(brush, cobble, '#8a73483d', 1);
    }
  },
};

export const CAVE_FLOOR: Surface = {
  colour: '#8c8597',
  detail(brush, corner, random) {
    mottle(brush, corner, random, ['#bdb3c6', '#5a5470']);
    const { x, y } = somewhereIn(corner, random);
    if (random() < 0.6) stroke(brush, `M${x - 10} ${y}l7 4l5 -5l9 3m-9 -3l1 -7`, '#3d375170', 1.2);
    for (const pebble of range(3).map(() => somewhereIn(corner, random))) {
      fill(brush, oval(pebble.x, pebble.y, 1.5 + random() * 2, 1.6), anyOf(['#c9c1d1a0', '#4a4560a0'], random));
    }
  },
};

export const FLAGSTONES: Surface = {
  colour: '#8d6f55',
  detail(brush, corner, random) {
    const pitch = SQUARE / 2;
    for (const index of range(4)) {
      const [column, row] = [index % 2, Math.floor(index / 2)];
      const shades = column === row ? ['#efe3c8', '#e8dabb'] : ['#cdb692', '#c5ad88'];
      const slab = rounded(corner.x + column * pitch + 0.6, corner.y + row * pitch + 0.6, pitch - 1.2, pitch - 1.2, 2);
      fill(brush, slab, anyOf(shades, random));
    }
  },
};

function planking(seam: string, shades: Ramp): Surface {
  const width = SQUARE / 4;
  return {
    colour: seam,
    detail(brush, corner, random) {
      for (const row of range(4)) {
        const y = corner.y + row * width;
        // Planks are a square long, and every other row is laid half a length along.
        const x = corner.x - (row % 2) * (SQUARE / 2);
        fill(brush, rounded(x + 0.5, y + 0.5, SQUARE * 1.5, width - 1, 1), anyOf(shades, random));
        stroke(brush, `M${x} ${y}v${width}M${x + 10 + random() * 20} ${y + 4 + random() * 8}h22`, `${seam}55`, 1);
        fill(brush, oval(x + 4, y + width / 2, 1), `${seam}aa`);
      }
    },
  };
}

export const DECK = planking('#5b3719', ['#c08a4e', '#b88145', '#c99457', '#b37b42']);
export const UPPER_DECK = planking('#7a5226', ['#edc888', '#e5bd7a', '#f1d197']);
export const FLOORBOARDS = planking('#41220f', ['#9d6138', '#935832', '#a66a3f']);

function tiling(shadow: string, shades: Ramp): Surface {
  const pitch = SQUARE / 4;
  return {
    colour: shadow,
    detail(brush, corner, random) {
      for (const index of range(16)) {
        const row = Math.floor(index / 4);
        const x = corner.x + ((index % 4) - (row % 2) / 2) * pitch;
        const y = corner.y + row * pitch;
        const scale = (left: number): string => `M${left + 0.6} ${y}h${pitch - 1.2}v8a7.4 7.4 0 0 1 ${1.2 - pitch} 0z`;
        fill(brush, scale(x) + scale(x + pitch), anyOf(shades, random));
        stroke(brush, `M${x + 4} ${y + 3}v5`, '#ffffff38', 1.6);
      }
    },
  };
}

export const ROOFS = [
  tiling('#7c2c18', ['#d2603a', '#c85532', '#dc6f45']),
  tiling('#71321c', ['#cf7f45', '#c4723b', '#d98d52']),
  tiling('#5f2420', ['#b54a3c', '#a94034', '#c15847']),
];

export const CRAG: Surface = {
  colour: '#cfc3ab',
  detail(brush, corner, random) {
    mottle(brush, corner, random, ['#f3ead4', '#9d917a', '#9db368']);
    const { x, y } = somewhereIn(corner, random);
    stroke(brush, `M${x - 12} ${y}l9 3l6 -6l10 4`, '#5f54428a', 1.3);
  },
};
