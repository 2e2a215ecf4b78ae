import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { supposing } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { figureOf, figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { foesToShoot } from '@three-skulls/shared/games/skull-tales/rules/targets';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import {
  AIMED,
  areaBorder,
  areaFloor,
  BEADS,
  BORDERS,
  CROSSHAIR,
  FAR,
  NEAR,
  SPOT,
  THREAT,
  UNSEEN,
  WAYPOINT,
} from '../art/marks';
import { areaPicture, tagPicture } from '../art/tokens';
import { foesSeenFrom, hiddenFrom, outlineOf, type Possibilities } from '../planning/marks';
import { oddsFor, type Offer } from '../planning/offers';
import { percent } from '../text/naming';
import { centreOf, SQUARE } from '../terrain/grid';
import { LAYERS } from './layers';
import { line, onSquares, path, round, type Mark } from './strokes';
import { pictureOf } from './tokens';

const GHOST_ALPHA = 0.62;
const HOP_LIFT = 0.45;

/** Only the areas that this number of players use. */
export function areaMarks({ battle, board }: Field): Mark[] {
  return board.areas.flatMap((squares, area) => {
    const owner = battle.gangs.findIndex((gang) => gang.area === area);
    const seat = owner < 0 ? null : owner;
    if (area >= battle.gangs.length) return [];
    return [
      ...onSquares(board, squares, areaFloor(seat), LAYERS.areas),
      ...onSquares(board, squares, areaPicture(area, seat), LAYERS.washes),
      ...round(board, squares, areaBorder(seat), LAYERS.washes),
    ];
  });
}

export function reachMarks(field: Field, figure: Figure | null, { near, far, spots, attacks }: Possibilities): Mark[] {
  const { board } = field;
  const isFree = (square: Square): boolean => figureOn(field, square) === null;
  // Friends are walked through, so a border round each of them would only be clutter.
  const friends = field.battle.figures.filter(({ seat, status }) => seat === figure?.seat && status === 'standing');
  const amid = (squares: readonly Square[]): Square[] => [
    ...squares,
    ...friends
      .map(({ square }) => square)
      .filter((square) => board.steps[square]?.some((next) => squares.includes(next))),
  ];
  return [
    ...onSquares(board, near, NEAR, LAYERS.washes),
    ...onSquares(
      board,
      far.filter((square) => !spots.includes(square)),
      FAR,
      LAYERS.washes,
    ),
    ...onSquares(board, spots.filter(isFree), SPOT, LAYERS.borders),
    ...onSquares(
      board,
      spots.filter((square) => !isFree(square)),
      AIMED,
      LAYERS.aims,
    ),
    ...round(board, amid(near), BORDERS.shadow, LAYERS.borderShadows),
    ...round(board, amid(near), BORDERS.near),
    ...(far.length === 0 ? [] : round(board, amid([...near, ...far]), BORDERS.far, LAYERS.borderShadows)),
    ...attacks.map((attack) => oddsTag(field, attack)),
  ];
}

function oddsTag(field: Field, attack: Offer): Mark {
  const { x, y } = centreOf(field.board, attack.square);
  const picture = tagPicture(percent(oddsFor(field, attack)?.success ?? 0));
  return { x: x + SQUARE * 0.12, y: y - SQUARE * 0.56, width: SQUARE * 0.74, picture, layer: LAYERS.tags };
}

export function threatMarks({ board }: Field, squares: readonly Square[]): Mark[] {
  return [...onSquares(board, squares, THREAT, LAYERS.washes), ...round(board, squares, BORDERS.threat, LAYERS.washes)];
}

export function sightMarks(field: Field, figure: Figure, from: Square): Mark[] {
  return [
    ...onSquares(field.board, hiddenFrom(field, from), UNSEEN, LAYERS.things),
    ...foesSeenFrom(field, figure, from).flatMap(({ square }) => line(field.board, [from, square], BEADS.sight)),
  ];
}

export function aimMarks({ board }: Field, ends: readonly [Square, Square]): Mark[] {
  return [...line(board, ends, BEADS.aim), ...onSquares(board, [ends[1]], CROSSHAIR, LAYERS.aims)];
}

/** The path, where the figure would stand, and what it would then do or could then shoot. */
export function planMarks(field: Field, figure: Figure | null, plan: Offer): Mark[] {
  const { board } = field;
  if (plan.action.type === 'area') return round(board, board.areas[plan.action.area] ?? [], BORDERS.near);
  const { walk, hop, aim, end } = outlineOf(field, plan);
  const pause = plan.action.type === 'move' ? plan.approach.slice(-1) : [];
  const isHostile =
    aim !== null && (figureOn(field, aim[1])?.seat ?? null) !== figure?.seat && figureOn(field, aim[1]) !== null;
  return [
    ...path(board, walk),
    ...onSquares(board, pause, WAYPOINT, LAYERS.lines),
    ...(hop ? [...line(board, hop, BEADS.hop, HOP_LIFT), ...onSquares(board, [hop[1]], AIMED, LAYERS.aims)] : []),
    ...(aim && isHostile ? aimMarks(field, aim) : onSquares(board, aim?.slice(1) ?? [], AIMED, LAYERS.aims)),
    ...(figure && end !== figure.square ? ghostMarks(field, figure, end, aim === null) : []),
  ];
}

function ghostMarks(field: Field, figure: Figure, square: Square, withShots: boolean): Mark[] {
  const there = supposing(field, figure, square);
  const targets = withShots && figure.status === 'standing' ? foesToShoot(there, figureOf(there, figure.id)) : [];
  const pose = { ...centreOf(field.board, square), width: SQUARE };
  return [
    { ...pose, picture: pictureOf(field, figure), alpha: GHOST_ALPHA, layer: LAYERS.figures },
    ...targets.flatMap((foe) => line(field.board, [square, foe.square], BEADS.sight)),
  ];
}
