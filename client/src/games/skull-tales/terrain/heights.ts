import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Theme } from '@three-skulls/shared/games/skull-tales/pack/types';
import { clipped, fill, rounded, stroke, type Brush } from '../../../kit/brush';
import { FOOTING, RISE, SQUARE } from './grid';
import { lay, paintChequer } from './ground';
import { borderOf } from './outline';
import { builtShape, moved, SHADOW, shadowOf, wildShape } from './shapes';
import { SURFACES, type Surface } from './surfaces';
import { squaresOf, type ThemedMap } from './themed-map';

const HEIGHT = RISE + FOOTING;
const OUTLINE = '#33241c';
const WINDOW = '#2f3542';
const SUNLIGHT = '#fff6dc59';

interface Building {
  readonly top: Surface;
  readonly front: string;
  /** How far in from its edge the top slopes. */
  readonly bevel: number;
  /** Draws the part of the front that is under one square, from its top left. */
  adorn(brush: Brush, x: number, y: number): void;
}

const HOUSE: Building = {
  top: SURFACES.roof,
  front: '#94826c',
  bevel: 11,
  adorn(brush, x, y) {
    stroke(brush, `M${x} ${y}v${HEIGHT}m${SQUARE} 0v${-HEIGHT}`, '#54402f', 4);
    const hasDoor = (x / SQUARE) % 2 === 1;
    fill(brush, rounded(x + 13, y + 8, 12, 10, 1), WINDOW);
    fill(brush, rounded(x + 38, y + 8, 13, hasDoor ? HEIGHT : 10, 1), hasDoor ? '#54341c' : WINDOW);
  },
};

const PLATFORM: Building = {
  top: SURFACES.upperDeck,
  front: '#654023',
  bevel: 4,
  adorn(brush, x, y) {
    for (const along of [8, 24, 40, 56]) stroke(brush, `M${x + along} ${y}v${HEIGHT}`, '#3d2412', 2);
  },
};

const CLIFF: Building = {
  top: SURFACES.crag,
  front: '#6f6353',
  bevel: 5,
  adorn(brush, x, y) {
    fill(brush, `M${x + 10} ${y}l4 12l-3 14h10l2 -26ZM${x + 40} ${y}l-3 11l3 15h14l-4 -26Z`, '#51473b');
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
    paintPlateau(brush, map, squares);
  }
}

function paintPlateau(brush: Brush, map: ThemedMap, squares: readonly Square[]): void {
  const building = BUILDINGS[map.themes[itemAt(squares, 0)] ?? 'island'];
  const shape = building === CLIFF ? wildShape(map.board, squares, 3) : builtShape(map.board, squares, 2);
  const [base, top] = [moved(shape, 0, FOOTING), moved(shape, 0, -RISE)];
  fill(brush, shadowOf(base, HEIGHT), SHADOW);
  const sides = new Path2D(base);
  for (const drop of [-RISE / 2, 0]) sides.addPath(shape, { f: drop });
  stroke(brush, sides, OUTLINE, 3);
  fill(brush, sides, building.front);
  clipped(brush, sides, () => {
    const fronts = borderOf(map.board, squares).filter(({ facing }) => facing === 'south');
    for (const { from } of fronts) building.adorn(brush, from.x - SQUARE, from.y - RISE);
    fill(brush, moved(top, 0, 6), SHADOW);
  });

  brush.translate(0, -RISE);
  lay(brush, map, squares, shape, building.top);
  clipped(brush, shape, () => {
    paintChequer(brush, map, squares);
    paintSlope(brush, shape, building.bevel, SUNLIGHT);
    paintSlope(brush, shape, -building.bevel, SHADOW);
  });
  stroke(brush, shape, OUTLINE, 2);
  brush.translate(0, RISE);
}

/** Tints the strip that a shape would uncover if it slid south-east by `slide`. */
function paintSlope(brush: Brush, shape: Path2D, slide: number, tint: string): void {
  const strip = moved(shape, slide, slide);
  strip.addPath(shape);
  brush.fillStyle = tint;
  brush.fill(strip, 'evenodd');
}
