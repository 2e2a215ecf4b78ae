import { isInSight } from '../board/sight';
import type { Square } from '../board/types';
import { gearCard } from '../pack/cards';
import type { Effect } from '../pack/types';
import { ARMS_REACH, meleeContest, shotContest, strikeContest, type Contest } from '../rules/contests';
import { usesLeft } from '../rules/deeds';
import { touches, type Field } from '../rules/field';
import { rangeOf, sheetOf } from '../rules/stats';
import type { Figure } from '../state';

/** One way in which a figure can attack. */
export interface Weapon {
  /** `null` for one that is used within arm's reach. */
  readonly range: number | null;
  /** It also catches whoever is next to its target. */
  readonly blasts: boolean;
  readonly isRepeatable: boolean;
  contest(field: Field, figure: Figure, target: Figure): Contest;
}

const BLADE: Weapon = { range: null, blasts: false, isRepeatable: true, contest: meleeContest };

/** What a figure's Skills and gear can still do for an action. */
export function effectsOf(field: Field, figure: Figure): { effect: Effect; isRepeatable: boolean }[] {
  const skills = sheetOf(field, figure).skills.map((skill) => ({ ...skill, left: usesLeft(figure, skill) }));
  const gear = figure.gear.map((id) => ({ ...gearCard(field.cards, id), left: 1 }));
  return [...skills, ...gear].flatMap(({ action, left }) =>
    action === null || left === 0 ? [] : [{ effect: action, isRepeatable: left > 1 }],
  );
}

export function weaponsOf(field: Field, figure: Figure): Weapon[] {
  const range = rangeOf(field, figure);
  const special = effectsOf(field, figure).flatMap(({ effect, isRepeatable }): Weapon[] => {
    // A hook brings its catch within reach of a blow.
    if (effect.effect === 'hook') return [{ ...BLADE, range: effect.range, isRepeatable: false }];
    if (effect.effect !== 'strike') return [];
    return [
      {
        range: effect.range === ARMS_REACH ? null : effect.range,
        blasts: effect.spread === 'blast',
        isRepeatable,
        contest: (there, attacker, target) => strikeContest(there, attacker, target, effect),
      },
    ];
  });
  return [BLADE, ...(range > 0 ? [{ ...BLADE, range, contest: shotContest }] : []), ...special];
}

/** By the map alone, whoever is in the way. */
export function reaches(field: Field, { range }: Weapon, from: Square, to: Square): boolean {
  return range === null ? touches(field, from, to) : from !== to && isInSight(field.board, from, to, range);
}
