import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { areaOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type Figure } from '@three-skulls/shared/games/skull-tales/state';
import { boxFromEdges, clamp, type Box, type Point, type Size } from '../../../kit';
import { centreOf, mapSize, MARGIN, SQUARE, type Grid } from '../terrain/grid';

/** The point of the map that is in the middle of the window, and how many pixels show one of its units. */
export interface CameraPose extends Point {
  readonly scale: number;
}

/** A square is never too small for a finger unless the player chooses to zoom out. */
const DEFAULT_SQUARE_PIXELS = { least: 44, most: 58 };
const DEFAULT_SQUARES_ACROSS = 13;
const MAX_SCALE = 1.7;
/** How far the map can be pulled clear of the window's edge, to get a corner out from under a card. */
const SLACK_PIXELS = 56;

export function defaultScale(window: Size): number {
  const pixels = Math.min(window.width, window.height) / DEFAULT_SQUARES_ACROSS;
  return clamp(pixels, DEFAULT_SQUARE_PIXELS.least, DEFAULT_SQUARE_PIXELS.most) / SQUARE;
}

export function wholeMap(grid: Grid, window: Size): CameraPose {
  const { width, height } = mapSize(grid);
  const scale = Math.min(MAX_SCALE, window.width / width, window.height / height);
  return { x: width / 2 - MARGIN, y: height / 2 - MARGIN, scale };
}

export function scaleRange(grid: Grid, window: Size): { readonly minScale: number; readonly maxScale: number } {
  return { minScale: wholeMap(grid, window).scale, maxScale: MAX_SCALE };
}

/** The nearest pose in which the map cannot be lost from view. */
export function confined(grid: Grid, window: Size, pose: CameraPose): CameraPose {
  const { minScale, maxScale } = scaleRange(grid, window);
  const scale = clamp(pose.scale, minScale, maxScale);
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const middle = (grid[side] * SQUARE) / 2;
    const hidden = (mapSize(grid)[side] - window[side] / scale) / 2;
    const play = hidden > 0 ? hidden + Math.min(hidden, SLACK_PIXELS / scale) : 0;
    return clamp(pose[axis], middle - play, middle + play);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), scale };
}

/** The box round some squares, with `spare` more squares on every side. */
export function boxAround(grid: Grid, squares: readonly Square[], spare: number): Box {
  const centres = squares.map((square) => centreOf(grid, square));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const reach = (spare + 0.5) * SQUARE;
  return boxFromEdges(
    Math.min(...xs) - reach,
    Math.min(...ys) - reach,
    Math.max(...xs) + reach,
    Math.max(...ys) + reach,
  );
}

/** The least change to a pose that brings a box into the window. It zooms out only if it must. */
export function including(window: Size, pose: CameraPose, box: Box): CameraPose {
  const scale = Math.min(pose.scale, window.width / box.width, window.height / box.height);
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const play = Math.max(0, window[side] / scale - box[side]) / 2;
    return clamp(pose[axis], box[axis] - play, box[axis] + play);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), scale };
}

/** The lesson's tips speak of the Goal and then of the way home, so its camera keeps them in view. */
export function lessonLandmarks(field: Field, { goals, seat }: Figure): readonly Square[] {
  if (!field.battle.lesson) return [];
  if (goals > 0 && seat !== null) return areaOf(field, seat);
  const carried = field.battle.figures.filter((other) => other.goals > 0);
  return [...carried, ...field.battle.loot.filter(({ item }) => item === GOAL)].map(({ square }) => square);
}
