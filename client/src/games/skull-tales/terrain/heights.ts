import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import { INK } from '../../../kit';
import { clipped, fill, inked, rounded, stroke, type Brush } from '../../../kit/brush';
import { SQUARE } from './grid';
import { lay } from './ground';
import { borderOf } from './outline';
import { builtShape, moved, wildShape } from './shapes';
import { CRAG, ROOFS, UPPER_DECK, type Surface } from './surfaces';
import { squaresOf, type ThemedMap } from './themed-map';

/** How far the top of high ground is drawn above its squares, and how far its front reaches below them. */
const RISE = 8;
const FOOTING = 9;
const SHADOW = '#1a0e0838';
const WINDOW = '#2d4a5c';

interface Building {
  readonly tops: readonly Surface[];
  readonly front: string;
  readonly rim: string;
  /** Draws the part of the front that is under one square, from its top left. */
  adorn(brush: Brush, x: number, y: number): void;
}

const HOUSE: Building = {
  tops: ROOFS,
  front: '#efe0bf',
  rim: '#f3a878',
  adorn(brush, x, y) {
    for (const along of [12, 40]) inked(brush, rounded(x + along, y + 5, 12, 8, 1), WINDOW, 1.2);
  },
};

const PLATFORM: Building = {
  tops: [UPPER_DECK],
  front: '#5a2f16',
  rim: '#6d3c1b',
  adorn(brush, x, y) {
    for (const along of [8, 24, 40, 56]) stroke(brush, `M${x + along} ${y + 3}v11`, '#d9a441', 3);
  },
};

const CLIFF: Building = {
  tops: [CRAG],
  front: '#73634f',
  rim: '#f5edd9',
  adorn(brush, x, y) {
    stroke(brush, `M${x + 12} ${y}l3 8l-2 8M${x + 33} ${y}l-3 7l2 9M${x + 52} ${y}l2 15`, '#3b3025', 1.5);
  },
};

const BUILDINGS: Readonly<Record<Theme, Building>> = {
  village: HOUSE,
  tavern: PLATFORM,
  ship: PLATFORM,
  island: CLIFF,
  cave: CLIFF,
};

/** Roofs, raised decks and crags, each with a front and a shadow so that it stands up from the map. */
export function paintHeights(brush: Brush, map: ThemedMap): void {
  const high = squaresOf(map, ['high']);
  for (const plateau of new Set(high.map((square) => itemAt(map.board.plateau, square)))) {
    const squares = high.filter((square) => map.board.plateau[square] === plateau);
    paintPlateau(brush, map, squares, plateau);
  }
}

function paintPlateau(brush: Brush, map: ThemedMap, squares: readonly Square[], plateau: number): void {
  const building = BUILDINGS[map.themes[itemAt(squares, 0)] ?? 'island'];
  const shape = building === CLIFF ? wildShape(map.board, squares, 3) : builtShape(map.board, squares, 2);
  const base = moved(shape, 0, FOOTING);
  for (const reach of [7, 14]) fill(brush, moved(base, reach, reach * 0.6), SHADOW);
  inked(brush, base, building.front, 2);
  clipped(brush, base, () => {
    const fronts = borderOf(map.board, squares).filter(({ facing }) => facing === 'south');
    for (const { from } of fronts) building.adorn(brush, from.x - SQUARE, from.y - RISE);
    fill(brush, moved(shape, 0, 3 - RISE), SHADOW);
  });

  brush.translate(0, -RISE);
  lay(brush, map, squares, shape, itemAt(building.tops, plateau % building.tops.length));
  clipped(brush, shape, () => {
    stroke(brush, shape, SHADOW, 13);
    stroke(brush, shape, building.rim, 9);
  });
  stroke(brush, shape, INK, 2);
  brush.translate(0, RISE);
}
