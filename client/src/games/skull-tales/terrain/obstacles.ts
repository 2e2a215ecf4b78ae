import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import barrel from 'glyph:barrel';
import crystals from 'glyph:crystal-growth';
import palm from 'glyph:palm-tree';
import cannon from 'glyph:pirate-cannon';
import stones from 'glyph:stone-pile';
import table from 'glyph:table';
import crate from 'glyph:wooden-crate';
import { IRON, WOOD, type Ramp } from '../../../kit';
import { paintGlyph } from '../../../kit/art';
import { fill, oval, seededRandom, type Brush } from '../../../kit/brush';
import { centreOf } from './grid';
import { hasTree } from './ground';
import { anyOf } from './surfaces';
import { squaresOf, type ThemedMap } from './themed-map';

interface Obstacle {
  readonly glyph: string;
  readonly size: number;
  readonly ramp: Ramp;
  readonly zones?: { readonly shape: string; readonly ramp: Ramp }[];
}

const OAK = ['#e6ad6c', '#b0702f', '#6b3d18'];
const PALM: Obstacle = {
  glyph: palm,
  size: 66,
  ramp: ['#b9ec68', '#43a03c', '#1d5c28'],
  zones: [{ shape: 'M190 240L300 195L340 512H50Z', ramp: WOOD }],
};
const STONES: Obstacle = { glyph: stones, size: 58, ramp: ['#e6e2d6', '#9d988f', '#595553'] };
const BARREL: Obstacle = { glyph: barrel, size: 50, ramp: OAK };
const CRATE: Obstacle = { glyph: crate, size: 52, ramp: ['#f0cf94', '#c4934e', '#7d5122'] };
const TABLE: Obstacle = { glyph: table, size: 56, ramp: OAK };
const CANNON: Obstacle = { glyph: cannon, size: 56, ramp: IRON };
const CRYSTALS: Obstacle = { glyph: crystals, size: 54, ramp: ['#d8fbff', '#67c9e6', '#5352b0'] };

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
    fill(brush, oval(x + 3, y + 20, 25, 9), '#00000045');
    paintGlyph(brush, glyph, { x, y: y + 24 - look.size / 2, ...look });
  }
}

function obstacleOn(map: ThemedMap, square: Square): Obstacle {
  const theme = map.themes[square] ?? 'island';
  if (theme === 'village' && hasTree(map, square)) return PALM;
  return anyOf(OBSTACLES[theme], seededRandom(square * 613 + 11));
}
