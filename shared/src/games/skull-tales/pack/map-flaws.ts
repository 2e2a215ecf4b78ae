import { range } from '../../../engine/lists';
import { boardOf } from '../board/board';
import { UNREACHABLE, walkBetween } from '../board/distances';
import { drawingFaults, lineOfSquare } from '../board/drawing';
import { canStandOn, columnOf, tileAt } from '../board/squares';
import type { Board, Square } from '../board/types';
import type { ScenarioNumber } from '../state';
import { quoted, type Flaw } from './flaws';
import type { Pack, Scenario } from './types';

const MAX_ENEMIES = 24;
/** Four gangs of three Pirates, each with a companion. */
const MAX_PIRATES = 24;

/** What is wrong with a scenario, by paths that start at it. */
export function scenarioFlaws(pack: Pack, scenario: Scenario, number: ScenarioNumber): Flaw[] {
  const named = [...legendFlaws(pack, scenario), ...sleeperFlaws(scenario)];
  const drawn = drawingFaults(scenario.map).map(({ line, message }) => ({ path: ['map'], drawingLine: line, message }));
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
      return [{ path, message: `The mark ${quoted(mark)} is given twice. Letter case does not count.` }];
    }
    const known = enemies.some(({ id }) => id === enemy);
    return known ? [] : [{ path, message: `Unknown Enemy ${quoted(enemy)}. It must be an id under "enemies".` }];
  });
}

function sleeperFlaws({ sleepers, tiles }: Scenario): Flaw[] {
  return (sleepers ? [...sleepers.tiles, sleepers.alarm] : [])
    .filter((name) => !tiles.some((tile) => tile.name === name))
    .map((name) => ({ path: ['sleepers'], message: `Unknown tile ${quoted(name)}. It must be a name under "tiles".` }));
}

function tileFlaws(scenario: Scenario, board: Board): Flaw[] {
  const overhanging = scenario.tiles.flatMap(({ name, column, row, size }, index) => {
    const fits = column + size - 1 <= board.width && row + size - 1 <= board.height;
    return fits ? [] : [{ path: ['tiles', index], message: `The tile ${quoted(name)} reaches beyond the map.` }];
  });
  const bare = board.terrain.findIndex((terrain, square) => terrain !== 'void' && !tileAt(scenario, board, square));
  return bare < 0 ? overhanging : [...overhanging, at(board, bare, 'No tile covers the square')];
}

function markFlaws({ legend }: Scenario, board: Board): Flaw[] {
  const unknown = board.marks
    .filter(({ mark }) => !legend.some((entry) => entry.mark === mark))
    .map(({ square, mark }) => at(board, square, `The legend does not explain the mark ${quoted(mark)}`));
  const misplaced = [...board.goals, ...board.gear, ...board.marks.map(({ square }) => square)]
    .filter((square) => !canStandOn(board, square))
    .map((square) => at(board, square, 'Nothing can stand on the marked square'));
  const crowded = board.marks.length > MAX_ENEMIES ? [onMap(`A map may have at most ${MAX_ENEMIES} Enemies.`)] : [];
  return [...unknown, ...misplaced, ...crowded];
}

function goalFlaws({ goals, areas }: Board, number: ScenarioNumber): Flaw[] {
  const found = `This map has ${goals.length}.`;
  if (number === 1) return goals.length === 1 ? [] : [onMap(`Scenario I needs one Goal, marked *. ${found}`)];
  if (number === 3) return goals.length === 0 ? [] : [onMap(`Scenario III has no Goals. ${found}`)];
  const oneInEach = goals.length === areas.length && areas.every((area) => goals.some((goal) => area.includes(goal)));
  return oneInEach ? [] : [onMap('Scenario II needs one Goal, marked *, in each deployment area, and no others.')];
}

function roomFlaws(board: Board): Flaw[] {
  const missing = board.areas.flatMap((area, index) =>
    area.length > 0 ? [] : [onMap(`The map has no deployment area ${index + 1}.`)],
  );
  const free = range(board.terrain.length).filter((square) => canStandOn(board, square)).length - board.marks.length;
  return free >= MAX_PIRATES ? missing : [...missing, onMap(`A map needs ${MAX_PIRATES} free squares for Pirates.`)];
}

/** Every gang must be able to get to everything, and home again. */
function routeFlaws(board: Board): Flaw[] {
  const connects = (one: Square, other: Square): boolean =>
    Math.max(walkBetween(board, one, other), walkBetween(board, other, one)) < UNREACHABLE;
  const cutOff = (what: string, squares: readonly Square[]): Flaw[] =>
    squares
      .filter((square) => canStandOn(board, square))
      .flatMap((square) => {
        const index = board.areas.findIndex(([home]) => home !== undefined && !connects(home, square));
        if (index < 0) return [];
        return [at(board, square, `Unreachable ${what}: no path leads there and back from area ${index + 1}`)];
      });
  const areas = cutOff('deployment area', board.areas.flat());
  return areas.length > 0 ? areas.slice(0, 1) : [...cutOff('Goal', board.goals), ...cutOff('gear', board.gear)];
}

function onMap(message: string): Flaw {
  return { path: ['map'], message };
}

function at(board: Board, square: Square, cause: string): Flaw {
  const message = `${cause} (column ${columnOf(board, square) + 1}).`;
  return { path: ['map'], drawingLine: lineOfSquare(board, square), message };
}
