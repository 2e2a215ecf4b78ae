import type { Seat } from '../../../engine/game';
import type { Square } from '../board/types';
import { foesOf, type Field } from '../rules/field';
import { isInOwnArea } from '../rules/items';
import { hasTalent, healthLeft } from '../rules/stats';
import type { Figure } from '../state';
import { missionOf, type Mission } from './missions';
import { bestOpportunityFrom, opportunitiesFor, type Opportunity } from './opportunities';
import { exposureOn, threatsTo, type Threat } from './threats';
import { GOAL_WORTH } from './worth';

/** How much a Wound that may come counts against one that is dealt now. It is higher for a figure near defeat. */
const CAUTION = 0.2;
const FRAILTY = 0.6;
/** An opportunity that must wait for the next turn is often gone by then. */
const NEXT_TURN_SHARE = 0.25;
/** If a Move were as good put off as made now, a figure one Move from its goal would end its turn where it stands. */
const LATER_MOVE_SHARE = 0.9;

/** All that one figure takes into account, worked out once for a decision. */
export interface Outlook {
  readonly field: Field;
  readonly figure: Figure;
  /** Whether it will have another action after this one. */
  readonly hasMore: boolean;
  readonly mission: Mission;
  readonly opportunities: readonly Opportunity[];
  readonly threats: readonly Threat[];
  readonly caution: number;
  readonly shootsEngaged: boolean;
  /** By square: how many foes would engage it there. */
  readonly engagers: Uint8Array;
}

export function outlookOf(field: Field, figure: Figure, seat: Seat, hasMore: boolean): Outlook {
  const engagers = new Uint8Array(field.board.terrain.length);
  for (const foe of foesOf(field, figure)) {
    for (const square of field.board.beside[foe.square] ?? []) engagers[square] = (engagers[square] ?? 0) + 1;
  }
  return {
    field,
    figure,
    hasMore,
    mission: missionOf(field, figure, seat),
    opportunities: opportunitiesFor(field, figure, seat),
    threats: threatsTo(field, figure),
    caution: CAUTION + FRAILTY / healthLeft(field, figure),
    shootsEngaged: hasTalent(field, figure, 'point-blank'),
    engagers,
  };
}

/** The worth of standing on a square after this action: what the next action could do from it, less the danger. */
export function squareWorth(outlook: Outlook, square: Square, engaged = outlook.engagers[square] !== 0): number {
  const { field, figure, hasMore, mission, opportunities, threats, caution, shootsEngaged } = outlook;
  const moves = mission.movesFrom(square);
  const opportunity = bestOpportunityFrom(field, opportunities, square, !engaged || shootsEngaged);
  const nextMove = engaged ? 0 : mission.urgency * Math.min(1, moves) * LATER_MOVE_SHARE;
  const next = hasMore ? Math.max(opportunity, nextMove) : opportunity * NEXT_TURN_SHARE;
  const delivered =
    figure.goals > 0 && field.core.quickGoals && isInOwnArea(field, figure, square) ? figure.goals * GOAL_WORTH : 0;
  return delivered + next - mission.urgency * moves - caution * exposureOn(field, threats, square);
}
