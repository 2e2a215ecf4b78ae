import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import barrel from 'glyph:barrel';
import crystals from 'glyph:crystal-growth';
import palm from 'glyph:palm-tree';
import cannon from 'glyph:pirate-cannon';
import stones from 'glyph:stone-pile';
import crate from 'glyph:wooden-crate';
import { IRON, WOOD, type Ramp } from '../../../kit';
import { paintGlyph } from '../../../kit/art';
import { fill, oval, seededRandom, type Brush } from '../../../kit/brush';
import { centreOf } from './grid';
import { hasTree } from './ground';
import { SHADOW } from './shapes';
import { anyOf } from './surfaces';
import { squaresOf, type ThemedMap } from './themed-map';

interface Obstacle {
  readonly glyph: string;
  readonly size: number;
  readonly ramp: Ramp;
  readonly zones?: { readonly shape: string; readonly ramp: Ramp }[];
}

/** Softer than the ink of a figure. */
const OUTLINE = '#40342c';
/** Drawn like a glyph, in a box of 512: a top, its edge, and three legs. */
const ROUND_TABLE =
  'M16 190a240 120 0 0 1 480 0a240 120 0 0 1 -480 0ZM16 250q50 80 240 80t240 -80v30q-50 90 -240 90T16 280ZM70 360l50 20v90H70ZM228 390h56v110h-56ZM442 360l-50 20v90h50Z';
const OAK = ['#b08350', '#855b34', '#57391f'];
const PALM: Obstacle = {
  glyph: palm,
  size: 66,
  ramp: ['#8db463', '#55854a', '#35603a'],
  zones: [{ shape: 'M190 240L300 195L340 512H50Z', ramp: WOOD }],
};
const STONES: Obstacle = { glyph: stones, size: 58, ramp: ['#b9b5ab', '#8a867f', '#5f5b58'] };
const BARREL: Obstacle = { glyph: barrel, size: 50, ramp: OAK };
const CRATE: Obstacle = { glyph: crate, size: 52, ramp: OAK };
const TABLE: Obstacle = { glyph: ROUND_TABLE, size: 56, ramp: OAK };
const CANNON: Obstacle = { glyph: cannon, size: 56, ramp: IRON };
const CRYSTALS: Obstacle = { glyph: crystals, size: 54, ramp: ['#b4cfdc', '#7599b8', '#55578c'] };

const OBSTACLES: Readonly<Record<Theme, readonly Obstacle[]>> = {
  village: [BARREL, CRATE],
  tavern: [TABLE, TABLE, BARREL],
  island: [PALM, PALM, STONES],
  cave: [STONES, CRYSTALS],
  ship: [BARREL, CRATE, CANNON],
};

export function paintObstacles(brush: Brush, map: ThemedMap): void {
  for (const square of squaresOf(map, ['obstacle'])) {
    const { x, y } = centreOf(map.board, square);
    const { glyph, ...look } = obstacleOn(map, square);
    fill(brush, oval(x + 8, y + 20, 28, 10), SHADOW);
    paintGlyph(brush, glyph, { x, y: y + 24 - look.size / 2, ink: OUTLINE, ...look });
  }
}

function obstacleOn(map: ThemedMap, square: Square): Obstacle {
  const theme = map.themes[square] ?? 'island';
  if (theme === 'village' && hasTree(map, square)) return PALM;
  return anyOf(OBSTACLES[theme], seededRandom(square * 613 + 11));
}
