import { range } from '@three-skulls/shared/engine/lists';
import { boardOf } from '@three-skulls/shared/games/skull-tales/board/board';
import type { Board } from '@three-skulls/shared/games/skull-tales/board/types';
import type { Scenario } from '@three-skulls/shared/games/skull-tales/pack/types';
import { BRASS, NAVY } from '../../../kit';
import { write, type Picture } from '../../../kit/art';
import { clipped, fill, rounded, stroke, type Brush } from '../../../kit/brush';
import { columnName, mapSize, MARGIN, RISE, SQUARE } from './grid';
import { paintChequer, paintGround } from './ground';
import { paintHeights } from './heights';
import { paintObstacles } from './obstacles';
import { squaresOf, themedMapOf, type ThemedMap } from './themed-map';
import { paintWalls } from './walls';
import { paintGaps, paintSea } from './waters';

const THUMBNAIL_SHAPE = 4 / 3;

/** A scenario's map in its frame. The squares begin `MARGIN` from its top left. */
export function mapPicture(scenario: Scenario): Picture {
  const board = boardOf(scenario);
  const { width, height } = mapSize(board);
  return {
    id: `map:${JSON.stringify(scenario.tiles)}:${scenario.map}`,
    width,
    height,
    paint(brush) {
      const frame = rounded(2, 2, width - 4, height - 4, 16);
      fill(brush, frame, NAVY);
      stroke(brush, frame, `${BRASS}b0`, 3);
      brush.translate(MARGIN, MARGIN);
      const squares = rounded(0, 0, board.width * SQUARE, board.height * SQUARE, 0);
      const map = themedMapOf(scenario);
      clipped(brush, squares, () => paintFloor(brush, map));
      stroke(brush, squares, BRASS, 3);
      // A roof in the first row rises over the frame.
      clipped(brush, rounded(0, -RISE, board.width * SQUARE, board.height * SQUARE + RISE), () =>
        paintUprights(brush, map),
      );
      paintCoordinates(brush, board);
    },
  };
}

/** The middle of a map, without its frame, in the same shape whatever the map's own. */
export function mapThumbnail(scenario: Scenario): Picture {
  const board = boardOf(scenario);
  const width = Math.min(board.width, board.height * THUMBNAIL_SHAPE) * SQUARE;
  const height = width / THUMBNAIL_SHAPE;
  return {
    id: `thumbnail:${mapPicture(scenario).id}`,
    width,
    height,
    paint(brush) {
      brush.translate((width - board.width * SQUARE) / 2, (height - board.height * SQUARE) / 2);
      const map = themedMapOf(scenario);
      paintFloor(brush, map);
      paintUprights(brush, map);
    },
  };
}

function paintFloor(brush: Brush, map: ThemedMap): void {
  paintSea(brush, map);
  paintGround(brush, map);
  paintGaps(brush, map);
  paintChequer(brush, map, squaresOf(map, ['ground', 'obstacle', 'water']));
}

function paintUprights(brush: Brush, map: ThemedMap): void {
  paintWalls(brush, map);
  paintHeights(brush, map);
  paintObstacles(brush, map);
}

function paintCoordinates(brush: Brush, board: Board): void {
  const label = (text: string, x: number, y: number): void =>
    write(brush, text, { x, y, size: 21, colour: BRASS, face: 'bold' });
  for (const column of range(board.width)) {
    for (const y of [-(MARGIN + RISE) / 2, board.height * SQUARE + MARGIN / 2])
      label(columnName(column), (column + 0.5) * SQUARE, y);
  }
  for (const row of range(board.height)) {
    for (const x of [-MARGIN / 2, board.width * SQUARE + MARGIN / 2]) label(String(row + 1), x, (row + 0.5) * SQUARE);
  }
}
