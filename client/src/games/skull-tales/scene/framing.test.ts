import { range } from '@three-skulls/shared/engine/lists';
import type { Box, Size } from '../../../kit';
import { MIN_TARGET, offScreen, TABLE_SIZES } from '../../../kit/testing/boxes';
import { SQUARE } from '../terrain/grid';
import { boxAround, confined, including, defaultScale, wholeMap, type CameraPose } from './framing';

const grid = { width: 20, height: 14 };
const corners = [0, grid.width - 1, grid.width * (grid.height - 1), grid.width * grid.height - 1];

/** Where a part of the map is drawn in the window. */
function seen({ x, y, width, height }: Box, pose: CameraPose, window: Size): Box {
  return {
    x: (x - pose.x) * pose.scale + window.width / 2,
    y: (y - pose.y) * pose.scale + window.height / 2,
    width: width * pose.scale,
    height: height * pose.scale,
  };
}

describe.each(TABLE_SIZES)('on $name', (window) => {
  const usual = { ...wholeMap(grid, window), scale: defaultScale(window) };

  test('a square is large enough for a finger', () => {
    expect(usual.scale * SQUARE).toBeGreaterThanOrEqual(MIN_TARGET);
  });

  test('the overview shows the whole map', () => {
    expect(offScreen({ map: seen(boxAround(grid, corners, 0), wholeMap(grid, window), window) }, window)).toEqual([]);
  });

  test('the camera can bring any square into view, without zooming out', () => {
    const hidden = range(grid.width * grid.height).filter((square) => {
      const box = boxAround(grid, [square], 0);
      const pose = confined(grid, window, including(window, usual, box));
      return pose.scale < usual.scale || offScreen({ box: seen(box, pose, window) }, window).length > 0;
    });
    expect(hidden).toEqual([]);
  });

  test('however far the map is dragged, its corner stays in view', () => {
    const pose = confined(grid, window, { ...usual, x: -1e6, y: -1e6 });
    expect(offScreen({ corner: seen(boxAround(grid, [0], 0), pose, window) }, window)).toEqual([]);
  });
});

test('the camera stays still for what is already in view, and zooms out for what cannot fit', () => {
  const [window] = TABLE_SIZES;
  const middle = boxAround(grid, [150], 0);
  const pose = { x: middle.x + SQUARE, y: middle.y, scale: defaultScale(window) };
  expect(including(window, pose, middle)).toEqual(pose);
  const map = boxAround(grid, corners, 0);
  expect(offScreen({ map: seen(map, including(window, pose, map), window) }, window)).toEqual([]);
});
