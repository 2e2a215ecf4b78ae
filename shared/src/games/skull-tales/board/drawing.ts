import { range } from '../../../engine/lists';
import type { Edge, Layout, Square, Terrain } from './types';

const AREA_COUNT = 4;
export const MAX_SQUARES_ACROSS = 30;

/** A square takes three characters of a line: its west edge, its terrain and its mark. */
const SQUARE_WIDTH = 3;
const GOAL_MARK = '*';
const GEAR_MARK = '?';

const TERRAINS: Readonly<Record<string, Terrain>> = {
  ' ': 'void',
  '.': 'ground',
  '~': 'water',
  '#': 'obstacle',
  _: 'gap',
  '^': 'high',
  1: 'ground',
  2: 'ground',
  3: 'ground',
  4: 'ground',
};
const EAST_EDGES: Readonly<Record<string, Edge>> = { ' ': 'open', '|': 'wall', ':': 'doorway' };
const SOUTH_EDGES: Readonly<Record<string, Edge>> = { '  ': 'open', '--': 'wall', '==': 'doorway' };

/** Something wrong on one line of a drawing, counted from 0. */
export interface DrawingFault {
  readonly line: number;
  readonly code:
    | 'noFrame'
    | 'largeMap'
    | 'raggedLine'
    | 'noEdges'
    | 'unknownTerrain'
    | 'unknownMark'
    | 'unknownEastEdge'
    | 'unknownSouthEdge';
  readonly values?: Readonly<Record<string, string | number>>;
}

/** The line of a drawing on which a square stands, counted from 0. */
export function lineOfSquare(layout: Layout, square: Square): number {
  return 2 * Math.floor(square / layout.width) + 1;
}

/** Reads a drawing in which `drawingFaults` finds nothing. */
export function readDrawing(drawing: string): Layout {
  const lines = linesOf(drawing);
  const { width, height } = sizeOf(lines);
  const cells = cellsOf(lines);
  const squaresWhere = (test: (cell: Cell) => boolean): Square[] => cells.filter(test).map((cell) => cell.square);
  return {
    width,
    height,
    terrain: cells.map((cell) => TERRAINS[cell.terrain] ?? 'void'),
    east: cells.map((cell) => EAST_EDGES[cell.east] ?? 'open'),
    south: cells.map((cell) => SOUTH_EDGES[cell.south] ?? 'open'),
    areas: range(AREA_COUNT).map((area) => squaresWhere((cell) => cell.terrain === String(area + 1))),
    goals: squaresWhere((cell) => cell.mark === GOAL_MARK),
    gear: squaresWhere((cell) => cell.mark === GEAR_MARK),
    marks: cells.filter((cell) => isLetter(cell.mark)).map(({ square, mark }) => ({ square, mark })),
  };
}

export function drawingFaults(drawing: string): DrawingFault[] {
  const lines = linesOf(drawing);
  const faults = shapeFaults(lines);
  if (faults.length > 0) return faults;
  return cellsOf(lines).flatMap(cellFaults);
}

interface Cell {
  readonly square: Square;
  readonly column: number;
  readonly line: number;
  readonly terrain: string;
  /** A space when there is none. */
  readonly mark: string;
  readonly east: string;
  readonly south: string;
}

function linesOf(drawing: string): string[] {
  return drawing
    .trimEnd()
    .toLowerCase()
    .split('\n')
    .map((line) => line.trimEnd());
}

function sizeOf(lines: readonly string[]): { width: number; height: number } {
  return { width: ((lines[0] ?? '').length - 1) / SQUARE_WIDTH, height: (lines.length - 1) / 2 };
}

function cellsOf(lines: readonly string[]): Cell[] {
  const { width, height } = sizeOf(lines);
  return range(width * height).map((square) => {
    const column = square % width;
    const row = Math.floor(square / width);
    const line = 2 * row + 1;
    const start = SQUARE_WIDTH * column + 1;
    const [terrain = ' ', mark = ' ', east = ' '] = (lines[line] ?? '').slice(start, start + SQUARE_WIDTH);
    const south = (lines[line + 1] ?? '').slice(start, start + 2);
    return {
      square,
      column,
      line,
      terrain,
      mark: mark === terrain ? ' ' : mark,
      east: column === width - 1 ? ' ' : east,
      south: row === height - 1 ? '  ' : south,
    };
  });
}

function shapeFaults(lines: readonly string[]): DrawingFault[] {
  const { width, height } = sizeOf(lines);
  if (!Number.isInteger(width) || width < 1) {
    return [{ line: 0, code: 'noFrame' }];
  }
  if (width > MAX_SQUARES_ACROSS || height > MAX_SQUARES_ACROSS) {
    return [{ line: 0, code: 'largeMap', values: { most: MAX_SQUARES_ACROSS } }];
  }
  const length = SQUARE_WIDTH * width + 1;
  const faults: DrawingFault[] = lines
    .map((text, line) => ({ line, text }))
    .filter(({ text }) => text.length !== length)
    .map(({ line, text }) => ({
      line,
      code: 'raggedLine',
      values: { found: text.length, length },
    }));
  if (!Number.isInteger(height) || height < 1) {
    faults.push({ line: lines.length - 1, code: 'noEdges' });
  }
  return faults;
}

function cellFaults({ column, line, terrain, mark, east, south }: Cell): DrawingFault[] {
  const faults: DrawingFault[] = [];
  if (!(terrain in TERRAINS)) {
    faults.push({ line, code: 'unknownTerrain', values: { sign: terrain, column: column + 1 } });
  }
  if (!isLetter(mark) && ![' ', GOAL_MARK, GEAR_MARK].includes(mark)) {
    faults.push({ line, code: 'unknownMark', values: { sign: mark, column: column + 1 } });
  }
  if (!(east in EAST_EDGES)) {
    faults.push({ line, code: 'unknownEastEdge', values: { sign: east, column: column + 1 } });
  }
  if (!(south in SOUTH_EDGES)) {
    faults.push({ line: line + 1, code: 'unknownSouthEdge', values: { sign: south, column: column + 1 } });
  }
  return faults;
}

function isLetter(mark: string): boolean {
  return mark >= 'a' && mark <= 'z';
}
