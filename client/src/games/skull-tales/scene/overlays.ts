import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { supposing } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { figureOf, figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { foesToShoot } from '@three-skulls/shared/games/skull-tales/rules/targets';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import { FILLS, UNSEEN } from '../art/fills';
import { AIMED, areaBorder, areaFloor, BEADS, CHOSEN_BORDER, CROSSHAIR, WAYPOINT } from '../art/marks';
import { areaPicture, tagPicture } from '../art/tokens';
import { foesSeenFrom, hiddenFrom, outlineOf, type Possibilities } from '../planning/marks';
import { oddsFor, type Offer } from '../planning/offers';
import { formatChance } from '../text/naming';
import { centreOf, SQUARE } from '../terrain/grid';
import { t } from '../words';
import { LAYERS } from './layers';
import { filled, line, onSquares, path, round, type Mark } from './strokes';
import { tagPlaces } from './tag-places';
import { depthOf, pictureOf } from './tokens';

const GHOST_ALPHA = 0.62;
const EMBLEM_ALPHA = 0.35;
const HOP_LIFT = 0.45;

/** Only the areas that this number of players use. */
export function areaMarks({ battle, board }: Field): Mark[] {
  return board.areas.flatMap((squares, area) => {
    const owner = battle.gangs.findIndex((gang) => gang.area === area);
    const seat = owner < 0 ? null : owner;
    if (area >= battle.gangs.length) return [];
    return [
      ...onSquares(board, squares, areaFloor(seat), LAYERS.areas),
      ...onSquares(board, squares, areaPicture(area, seat), LAYERS.dangerWashes).map((emblem) => ({
        ...emblem,
        alpha: seat === null ? 1 : EMBLEM_ALPHA,
      })),
      ...round(board, squares, areaBorder(seat)),
    ];
  });
}

export function reachMarks(field: Field, { near, far, spots, attacks }: Possibilities): Mark[] {
  const { board } = field;
  const isFree = (square: Square): boolean => figureOn(field, square) === null;
  const isPlain = (square: Square): boolean => !spots.includes(square);
  const targets = [...new Set(attacks.map(({ square }) => square))];
  return [
    ...filled(board, near, FILLS.near, LAYERS.washes),
    ...filled(board, far.filter(isPlain), FILLS.far, LAYERS.washes),
    ...filled(board, spots.filter(isFree), FILLS.spot, LAYERS.washes),
    ...filled(board, targets, FILLS.foe, LAYERS.borders),
    ...onSquares(
      board,
      spots.filter((square) => !isFree(square)),
      AIMED,
      LAYERS.aims,
    ),
    ...oddsTags(field, attacks),
  ];
}

function oddsTags(field: Field, attacks: readonly Offer[]): Mark[] {
  const places = tagPlaces(
    field,
    attacks.map(({ square }) => square),
  );
  return attacks.map((attack, index) => {
    const [{ x, y }, place] = [centreOf(field.board, attack.square), itemAt(places, index)];
    const picture = tagPicture(formatChance(oddsFor(field, attack)?.success ?? 0), t('text.odds.hit'), place);
    return { x: x + SQUARE * place.x, y: y + SQUARE * place.y, width: SQUARE, picture, layer: LAYERS.tags };
  });
}

export function sightMarks(field: Field, figure: Figure, from: Square): Mark[] {
  return [
    ...filled(field.board, hiddenFrom(field, from), UNSEEN, LAYERS.things),
    ...foesSeenFrom(field, figure, from).flatMap(({ square }) => line(field.board, [from, square], BEADS.sight)),
  ];
}

export function aimMarks({ board }: Field, ends: readonly [Square, Square]): Mark[] {
  return [...line(board, ends, BEADS.aim), ...onSquares(board, [ends[1]], CROSSHAIR, LAYERS.aims)];
}

/** The path, where the figure would stand, and what it would then do or could then shoot. */
export function planMarks(field: Field, figure: Figure | null, plan: Offer): Mark[] {
  const { board } = field;
  if (plan.action.type === 'area') return round(board, board.areas[plan.action.area] ?? [], CHOSEN_BORDER);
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
    { ...pose, picture: pictureOf(field, figure), alpha: GHOST_ALPHA, layer: depthOf(pose) },
    ...targets.flatMap((foe) => line(field.board, [square, foe.square], BEADS.sight)),
  ];
}
