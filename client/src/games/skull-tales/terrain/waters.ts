import { range } from '@three-skulls/shared/engine/lists';
import { INK } from '../../../kit';
import { clipped, fill, rounded, seededRandom, stroke, type Brush } from '../../../kit/brush';
import { centreOf, SQUARE } from './grid';
import { builtShape, moved, wildShape } from './shapes';
import { squaresOf, type ThemedMap } from './themed-map';

const DEEP = '#16435e';
const SHOAL = '#5c9fba24';
export const SHALLOWS = '#5c9fba';
const PIT = { rim: '#4b3826', side: '#6b5238', depth: '#120c0c' };

function ripple(x: number, y: number): string {
  return `M${x - 12} ${y}q6 5 12 0q6 5 12 0`;
}

/** The open sea, where no figure can go, and the paler water that can be waded. */
export function paintSea(brush: Brush, map: ThemedMap): void {
  const { board } = map;
  const [width, height] = [board.width * SQUARE, board.height * SQUARE];
  const random = seededRandom(board.terrain.length);
  fill(brush, rounded(0, 0, width, height, 0), DEEP);
  const swell = range(Math.ceil(board.terrain.length / 2)).map(() => ripple(random() * width, random() * height));
  stroke(brush, swell.join(''), '#ffffff17', 1.6);

  const charted = wildShape(board, squaresOf(map, ['ground', 'obstacle', 'high', 'gap', 'water']), 6);
  for (const reach of [70, 30]) stroke(brush, charted, SHOAL, reach);
  fill(brush, charted, SHALLOWS);
  for (const square of squaresOf(map, ['water'])) {
    const { x, y } = centreOf(board, square);
    stroke(brush, ripple(x - 10 + random() * 8, y - 14) + ripple(x + 4 + random() * 8, y + 10), '#ffffff48', 1.8);
  }
}

/** A gap is a black drop with its far side showing, whether a ravine or an open hold. */
export function paintGaps(brush: Brush, map: ThemedMap): void {
  const natural = wildShape(map.board, squaresOf(map, ['gap'], ['island', 'cave']), 4);
  const built = builtShape(map.board, squaresOf(map, ['gap'], ['village', 'tavern', 'ship']), 4);
  for (const hole of [natural, built]) {
    stroke(brush, hole, PIT.rim, 6);
    fill(brush, hole, PIT.side);
    clipped(brush, hole, () => {
      for (const drop of [8, 15, 22]) fill(brush, moved(hole, 0, drop), `${PIT.depth}90`);
      stroke(brush, hole, `${PIT.depth}55`, 10);
    });
    stroke(brush, hole, INK, 1.6);
  }
}
