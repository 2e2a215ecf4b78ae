import { CROSSING_COST, walkBetween } from '../board/distances';
import { canStandOn, rangeBetween, squaresWithin } from '../board/squares';
import type { Square } from '../board/types';
import { foesOf, isStanding, type Field } from '../rules/field';
import { hasTalent, statOf } from '../rules/stats';
import { ACTIONS } from '../rules/turns';
import { GOAL, type Figure } from '../state';
import { effectsOf, reaches, weaponsOf } from './weapons';

/**
 * Whether a foe that starts on one of these squares could attack `target` if all went its way first: everyone else
 * stood aside, it was pushed or dragged nearer, it came by gear, and its gang won the Destiny for an extra action.
 */
export function hasLongShot(field: Field, foe: Figure, starts: readonly Square[], target: Square): boolean {
  const { board } = field;
  const lucky = { ...foe, goals: 0, gear: gearWithinGrasp(field, foe) };
  const leaps = effectsOf(field, lucky).flatMap(({ effect }) => (effect.effect === 'leap' ? [effect.range] : []));
  const stride = Math.max(statOf(field, lucky, 'movement'), CROSSING_COST, ...leaps);
  const points = stride * (foe.seat === null ? ACTIONS - 1 : ACTIONS) + longestDrag(field, foe);
  // Walking distances would overstate what water and walls cost a swimmer or a leaper.
  const distance = leaps.length > 0 || hasTalent(field, lucky, 'swimmer') ? rangeBetween : walkBetween;
  const pushed = starts.flatMap((start) => [start, ...(board.touching[start] ?? [])]);

  return weaponsOf(field, lucky).some((weapon) =>
    [target, ...(weapon.blasts ? (board.touching[target] ?? []) : [])].some((aim) =>
      squaresWithin(board, aim, weapon.range ?? 1).some(
        (from) =>
          canStandOn(board, from) &&
          reaches(field, weapon, from, aim) &&
          pushed.some((start) => distance(board, start, from) <= points),
      ),
    ),
  );
}

/** Its gang's gear, and any that lies or could be dropped within a Move of it. */
function gearWithinGrasp(field: Field, foe: Figure): string[] {
  if (foe.seat === null) return [];
  const { figures, loot } = field.battle;
  const grasp = statOf(field, foe, 'movement') + 1;
  const isNear = (square: Square): boolean => isStanding(foe) && rangeBetween(field.board, foe.square, square) <= grasp;
  return [
    ...figures.filter(({ seat, square }) => seat === foe.seat || isNear(square)).flatMap(({ gear }) => gear),
    ...loot.filter(({ item, square }) => item !== GOAL && isNear(square)).map(({ item }) => item),
  ];
}

/** How far a Pirate with a hook could move and then drag it. */
function longestDrag(field: Field, foe: Figure): number {
  const drags = foesOf(field, foe).flatMap((pirate) =>
    effectsOf(field, pirate).map(({ effect }) => {
      if (effect.effect !== 'hook' || !isStanding(foe)) return 0;
      const reach = ACTIONS * statOf(field, pirate, 'movement') + effect.range;
      return rangeBetween(field.board, pirate.square, foe.square) <= reach ? effect.range : 0;
    }),
  );
  return Math.max(0, ...drags);
}
