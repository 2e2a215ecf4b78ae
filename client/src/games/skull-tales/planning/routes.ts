import { bestBy } from '@three-skulls/shared/engine/lists';
import { walkBetween } from '@three-skulls/shared/games/skull-tales/board/distances';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { areaOf, foesOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL, type Figure } from '@three-skulls/shared/games/skull-tales/state';
import { directOffers, type Offer, type Situation } from './offers';

const WAYS_TO_TRAVEL = new Set(['move', 'disengage', 'jump']);

/** The one action that leaves the shortest walk to a far square; `null` if none gets any nearer. */
export function stepTowards(situation: Situation, towards: Square): Offer | null {
  const { field, figure } = situation;
  if (figure === null) return null;
  const walkFrom = (square: Square): number => walkBetween(field.board, square, towards);
  const nearer = directOffers(situation).filter(
    ({ action, square }) => WAYS_TO_TRAVEL.has(action.type) && walkFrom(square) < walkFrom(figure.square),
  );
  return nearer.length === 0 ? null : { ...bestBy(nearer, ({ square }) => -walkFrom(square)), towards };
}

/** A way to each place that matters, for a player who is new to the map or cannot see it. */
export function stepsToLandmarks(situation: Situation): Offer[] {
  const { field, figure } = situation;
  if (figure === null) return [];
  const nearestOfEach = landmarks(field, figure)
    .filter((squares) => squares.length > 0)
    .map((squares) => bestBy(squares, (square) => -walkBetween(field.board, figure.square, square)));
  return [...new Set(nearestOfEach)].flatMap((square) => stepTowards(situation, square) ?? []);
}

/** Each kind of place, the most pressing first. */
function landmarks(field: Field, figure: Figure): (readonly Square[])[] {
  const home = figure.seat === null ? [] : areaOf(field, figure.seat);
  const foes = foesOf(field, figure);
  const loot = field.battle.loot.filter(({ square }) => !home.includes(square));
  const kinds = [
    loot.filter(({ item }) => item === GOAL),
    foes.filter(({ goals }) => goals > 0),
    foes.filter(({ seat }) => seat !== null),
    foes.filter(({ seat }) => seat === null),
    loot.filter(({ item }) => item !== GOAL),
  ];
  return [figure.goals > 0 ? home : [], ...kinds.map((things) => things.map(({ square }) => square))];
}
