import { range } from '../../../engine/lists';
import { boardOf } from '../board/board';
import { UNREACHABLE, walkBetween } from '../board/distances';
import { drawingFaults, lineOfSquare } from '../board/drawing';
import { canStandOn, columnOf, tileAt } from '../board/squares';
import type { Board, Square } from '../board/types';
import type { ScenarioNumber } from '../state';
import { quoted, type Flaw } from './flaws';
import { problem, type Problem, type ProblemCode } from './problems';
import type { Pack, Scenario } from './types';

const MAX_ENEMIES = 24;
/** Four gangs of three Pirates, each with a companion. */
const MAX_PIRATES = 24;

/** What is wrong with a scenario, by paths that start at it. */
export function scenarioFlaws(pack: Pack, scenario: Scenario, number: ScenarioNumber): Flaw[] {
  const named = [...legendFlaws(pack, scenario), ...sleeperFlaws(scenario)];
  const drawn = drawingFaults(scenario.map).map(({ line, code, values }) => ({
    ...onMap(problem(code, values)),
    drawingLine: line,
  }));
  if (drawn.length > 0) return [...named, ...drawn];
  const board = boardOf(scenario);
  return [
    ...named,
    ...tileFlaws(scenario, board),
    ...markFlaws(scenario, board),
    ...goalFlaws(board, number),
    ...roomFlaws(board),
    ...routeFlaws(board),
  ];
}

function legendFlaws({ enemies }: Pack, { legend }: Scenario): Flaw[] {
  return legend.flatMap(({ mark, enemy }, index) => {
    const path = ['legend', index];
    if (legend.findIndex((other) => other.mark === mark) < index) {
      return [{ path, ...problem('markTwice', { mark: quoted(mark) }) }];
    }
    const known = enemies.some(({ id }) => id === enemy);
    return known ? [] : [{ path, ...problem('unknownEnemy', { id: quoted(enemy) }) }];
  });
}

function sleeperFlaws({ sleepers, tiles }: Scenario): Flaw[] {
  return (sleepers ? [...sleepers.tiles, sleepers.alarm] : [])
    .filter((name) => !tiles.some((tile) => tile.name === name))
    .map((name) => ({ path: ['sleepers'], ...problem('unknownTile', { name: quoted(name) }) }));
}

function tileFlaws(scenario: Scenario, board: Board): Flaw[] {
  const overhanging = scenario.tiles.flatMap(({ name, column, row, size }, index) => {
    const fits = column + size - 1 <= board.width && row + size - 1 <= board.height;
    return fits ? [] : [{ path: ['tiles', index], ...problem('tileOverhangs', { name: quoted(name) }) }];
  });
  const bare = board.terrain.findIndex((terrain, square) => terrain !== 'void' && !tileAt(scenario, board, square));
  return bare < 0 ? overhanging : [...overhanging, at(board, bare, 'bareSquare')];
}

function markFlaws({ legend }: Scenario, board: Board): Flaw[] {
  const unknown = board.marks
    .filter(({ mark }) => !legend.some((entry) => entry.mark === mark))
    .map(({ square, mark }) => at(board, square, 'unexplainedMark', { mark: quoted(mark) }));
  const misplaced = [...board.goals, ...board.gear, ...board.marks.map(({ square }) => square)]
    .filter((square) => !canStandOn(board, square))
    .map((square) => at(board, square, 'blockedMark'));
  const crowded = board.marks.length > MAX_ENEMIES ? [onMap(problem('tooManyEnemies', { most: MAX_ENEMIES }))] : [];
  return [...unknown, ...misplaced, ...crowded];
}

function goalFlaws({ goals, areas }: Board, number: ScenarioNumber): Flaw[] {
  if (number === 1) return goals.length === 1 ? [] : [onMap(problem('oneGoal', { found: goals.length }))];
  if (number === 3) return goals.length === 0 ? [] : [onMap(problem('noGoals', { found: goals.length }))];
  const oneInEach = goals.length === areas.length && areas.every((area) => goals.some((goal) => area.includes(goal)));
  return oneInEach ? [] : [onMap(problem('fourGoals'))];
}

function roomFlaws(board: Board): Flaw[] {
  const missing = board.areas.flatMap((area, index) =>
    area.length > 0 ? [] : [onMap(problem('noArea', { area: index + 1 }))],
  );
  const free = range(board.terrain.length).filter((square) => canStandOn(board, square)).length - board.marks.length;
  return free >= MAX_PIRATES ? missing : [...missing, onMap(problem('noRoom', { needed: MAX_PIRATES }))];
}

/** Every gang must be able to get to everything, and home again. */
function routeFlaws(board: Board): Flaw[] {
  const connects = (one: Square, other: Square): boolean =>
    Math.max(walkBetween(board, one, other), walkBetween(board, other, one)) < UNREACHABLE;
  const cutOff = (code: ProblemCode, squares: readonly Square[]): Flaw[] =>
    squares
      .filter((square) => canStandOn(board, square))
      .flatMap((square) => {
        const index = board.areas.findIndex(([home]) => home !== undefined && !connects(home, square));
        if (index < 0) return [];
        return [at(board, square, code, { area: index + 1 })];
      });
  const areas = cutOff('unreachableArea', board.areas.flat());
  return areas.length > 0
    ? areas.slice(0, 1)
    : [...cutOff('unreachableGoal', board.goals), ...cutOff('unreachableGear', board.gear)];
}

function onMap(said: Problem): Flaw {
  return { path: ['map'], ...said };
}

function at(board: Board, square: Square, code: ProblemCode, values: Problem['values'] = {}): Flaw {
  const said = problem(code, { ...values, column: columnOf(board, square) + 1 });
  return { ...onMap(said), drawingLine: lineOfSquare(board, square) };
}
