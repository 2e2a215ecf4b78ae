import type { Seat } from '../../../engine/game';
import { sightBetween } from '../board/sight';
import { levelOf, rangeBetween } from '../board/squares';
import type { Square } from '../board/types';
import type { Ability } from '../pack/types';
import { ARMS_REACH, meleeContest, shotContest, strikeContest } from '../rules/contests';
import { usesLeft } from '../rules/deeds';
import { areaOf, foesOf, friendsOf, touches, type Field } from '../rules/field';
import { hasRoomFor } from '../rules/items';
import { abilitiesOf, rangeOf, sheetOf, statOf } from '../rules/stats';
import { GOAL, type Figure } from '../state';
import { contestWorth, GOAL_WORTH, OWN_WOUND, pickUpWorth, timeLeft } from './worth';

/** What using up a gear card, or one of a Skill's few uses, costs at the start of a match. */
const SPENDING_PRICE = 0.7;
const COVER_SHARE = 0.75;
const HEIGHT_SHARE = 1.3;

/** Something worth an action to a figure that gets within `range` of a square. */
export interface Opportunity {
  readonly square: Square;
  readonly range: number;
  readonly worth: number;
}

/** All that is worth an action within one Move of a figure. */
export function opportunitiesFor(field: Field, figure: Figure, seat: Seat): Opportunity[] {
  const { battle, board } = field;
  const movement = statOf(field, figure, 'movement');
  const opportunities: Opportunity[] = [];
  const note = (square: Square, range: number, worthOf: () => number): void => {
    if (rangeBetween(board, figure.square, square) <= movement + range)
      opportunities.push({ square, range, worth: worthOf() });
  };

  const foes = foesOf(field, figure);
  const shotRange = rangeOf(field, figure);
  for (const foe of foes) {
    note(foe.square, ARMS_REACH, () => contestWorth(field, meleeContest(field, figure, foe)));
    if (shotRange > 0) note(foe.square, shotRange, () => contestWorth(field, shotContest(field, figure, foe)));
  }
  for (const ability of abilitiesOf(field, figure)) {
    const { action } = ability;
    if (action === null) continue;
    const price = priceOf(field, figure, ability);
    if (action.effect === 'strike') {
      for (const foe of foes) {
        note(foe.square, action.range, () => contestWorth(field, strikeContest(field, figure, foe, action)) - price);
      }
    } else if (action.effect === 'heal') {
      for (const { square, wounds } of friendsOf(field, figure)) {
        note(square, action.range, () => Math.min(wounds, action.amount) * OWN_WOUND - price);
      }
    }
  }
  for (const { item, square } of battle.loot) {
    const range = item === GOAL && battle.scenario === 1 ? 0 : ARMS_REACH;
    note(square, range, () => (hasRoomFor(field, figure, item) ? pickUpWorth(field, figure, item, square) : 0));
  }
  if (battle.scenario === 2 && figure.goals > 0 && !field.core.quickGoals)
    for (const home of areaOf(field, seat)) note(home, 0, () => GOAL_WORTH);
  return opportunities.filter(({ worth }) => worth > 0).sort((one, other) => other.worth - one.worth);
}

/** The worth of the best opportunity that can be taken from a square. */
export function bestOpportunityFrom(
  field: Field,
  opportunities: readonly Opportunity[],
  from: Square,
  canShoot: boolean,
): number {
  const { board } = field;
  let best = 0;
  for (const { square, range, worth } of opportunities) {
    if (worth * HEIGHT_SHARE <= best) break;
    if (rangeBetween(board, from, square) > range) continue;
    if (range <= ARMS_REACH) {
      if (from === square || touches(field, from, square)) best = Math.max(best, worth);
    } else if (canShoot) {
      const sight = sightBetween(board, from, square);
      const slope = levelOf(board, from) > levelOf(board, square) ? HEIGHT_SHARE : 1;
      if (sight !== 'blocked') best = Math.max(best, worth * slope * (sight === 'covered' ? COVER_SHARE : 1));
    }
  }
  return best;
}

/** What is given up by using an ability now and not later. Infinite for a Skill that is used up. */
export function priceOf(field: Field, figure: Figure, { id }: Pick<Ability, 'id'>): number {
  const skill = sheetOf(field, figure).skills.find((each) => each.id === id);
  if (skill?.uses === null) return 0;
  return skill && usesLeft(figure, skill) === 0 ? Infinity : SPENDING_PRICE * timeLeft(field);
}
