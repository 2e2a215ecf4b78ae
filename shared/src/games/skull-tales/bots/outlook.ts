import type { Seat } from '../../../engine/game';
import type { Square } from '../board/types';
import { foesOf, type Field } from '../rules/field';
import { hasTalent, healthLeft } from '../rules/stats';
import type { Figure } from '../state';
import { missionOf, type Mission } from './missions';
import { bestOpeningFrom, openingsFor, type Opening } from './openings';
import { exposureOn, threatsTo, type Threat } from './threats';

/** How much a Wound that may come counts against one that is dealt now. It is higher for a figure near defeat. */
const CAUTION = 0.2;
const FRAILTY = 0.6;
/** An opening that must wait for the next turn has often closed by then. */
const NEXT_TURN_SHARE = 0.25;

/** All that one figure takes into account, worked out once for a decision. */
export interface Outlook {
  readonly field: Field;
  readonly figure: Figure;
  /** Whether it will have another action after this one. */
  readonly hasMore: boolean;
  readonly mission: Mission;
  readonly openings: readonly Opening[];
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
    openings: openingsFor(field, figure, seat),
    threats: threatsTo(field, figure),
    caution: CAUTION + FRAILTY / healthLeft(field, figure),
    shootsEngaged: hasTalent(field, figure, 'point-blank'),
    engagers,
  };
}

/** The worth of standing on a square after this action: what the next action could do from it, less the danger. */
export function standingWorth(outlook: Outlook, square: Square, engaged = outlook.engagers[square] !== 0): number {
  const { field, hasMore, mission, openings, threats, caution, shootsEngaged } = outlook;
  const moves = mission.movesFrom(square);
  const opening = bestOpeningFrom(field, openings, square, !engaged || shootsEngaged);
  const nextMove = engaged ? 0 : mission.haste * Math.min(1, moves);
  const next = hasMore ? Math.max(opening, nextMove) : opening * NEXT_TURN_SHARE;
  return next - mission.haste * moves - caution * exposureOn(field, threats, square);
}
