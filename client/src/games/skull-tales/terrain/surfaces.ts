import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Point } from '../../../kit';
import { fill, oval, rounded, stroke, type Brush } from '../../../kit/brush';
import { SQUARE } from './grid';

/**
 * What a floor or a roof is made of: a flat colour, and the detail on one square of it. Every colour is a muted middle
 * tone and every detail faint, which leaves the lights, the darks and the strong hues to the figures and the fills.
 */
export interface Surface {
  readonly colour: string;
  detail(brush: Brush, corner: Point, random: () => number): void;
}

const SHADE = '#2a1a1020';
const LIGHT = '#ffffff1c';

export function anyOf<Item>(items: readonly Item[], random: () => number): Item {
  return itemAt(items, Math.floor(random() * items.length));
}

function somewhereIn(corner: Point, random: () => number): Point {
  return { x: corner.x + 8 + random() * (SQUARE - 16), y: corner.y + 8 + random() * (SQUARE - 16) };
}

/** A surface with one small drawing, an SVG path from wherever it falls, on some of its squares. */
function strewn(colour: string, drawing: string): Surface {
  return {
    colour,
    detail(brush, corner, random) {
      const [speck, { x, y }] = [somewhereIn(corner, random), somewhereIn(corner, random)];
      fill(brush, oval(speck.x, speck.y, 5, 2.5), LIGHT);
      if (random() < 0.7) stroke(brush, `M${x} ${y}${drawing}`, SHADE, 1.8);
    },
  };
}

/** A surface laid in four courses to the square, each drawn as an SVG path from its left end. */
function coursed(colour: string, course: (row: number) => string): Surface {
  const pitch = SQUARE / 4;
  return {
    colour,
    detail(brush, { x, y }, random) {
      fill(brush, rounded(x, y + Math.floor(random() * 4) * pitch, SQUARE, pitch), '#ffffff0d');
      stroke(
        brush,
        range(4)
          .map((row) => `M${x} ${y + row * pitch}${course(row)}`)
          .join(''),
        SHADE,
        1.3,
      );
    },
  };
}

const planks = (row: number): string => (row === 0 ? '' : 'h64');
const scallops = (row: number): string => `m${(row % 2) * -8} 4${'q8 12 16 0'.repeat(4 + (row % 2))}`;

export const SURFACES = {
  sand: strewn('#c4ac7c', 'q5 -4 10 0t10 0'),
  grass: strewn('#8fa869', 'm-4 -5l4 5v-8m0 8l4 -5'),
  street: strewn('#b0a387', 'm-12 0h11v7h-11Zm14 0h11v7h-11Zm-7 -10h11v7h-11Z'),
  cave: strewn('#9993a6', 'm-10 0l7 4l5 -5l9 3m-9 -3l1 -7'),
  crag: strewn('#b5ad99', 'm-12 0l9 3l6 -6l10 4'),
  flagstones: coursed('#a99c90', (row) => (row === 2 ? 'h64m-32 -32v64' : '')),
  deck: coursed('#b38f63', planks),
  upperDeck: coursed('#c7a776', planks),
  floorboards: coursed('#ae8a68', planks),
  roof: coursed('#caa070', scallops),
} satisfies Record<string, Surface>;
