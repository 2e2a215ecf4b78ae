import type { Seat } from '../../../engine/game';
import { itemAt, placesBy, sum } from '../../../engine/lists';
import { GOAL, type Battle } from '../state';
import { areaOf, isStanding, type Field } from './field';

export const ENEMY_POINTS = 1;
export const PIRATE_POINTS = 3;
const RAID_GOAL_POINTS = 10;
const LEGACY_GOAL_POINTS = 5;
const COIN_POINTS = 1;

export interface Standing {
  /** For defeats, Goals and Coins. */
  readonly points: number;
  /** Scenario II's tokens that lie in the gang's area. */
  readonly goals: number;
  /** Its figures on the board. */
  readonly standing: number;
  readonly place: number;
}

/** By seat: how the match would end now. */
export function standings(field: Field): Standing[] {
  const { gangs, figures, order, phase, scenario } = field.battle;
  const winner = phase.kind === 'over' ? phase.winner : null;
  const tallies = gangs.map((gang, seat) => {
    const own = figures.filter((figure) => figure.seat === seat);
    const goals = goalsHeld(field, seat);
    const carried = sum(own.map((figure) => figure.goals));
    const goalPoints = (goals + carried) * (scenario === 1 ? RAID_GOAL_POINTS : LEGACY_GOAL_POINTS);
    const points = gang.points + goalPoints + gang.coins * COIN_POINTS;
    return { points, goals, standing: own.filter(isStanding).length };
  });
  const places = placesBy(
    tallies.map(({ points, goals, standing }, seat) => [
      seat === winner ? 1 : 0,
      goals,
      points,
      standing,
      -order.indexOf(seat),
    ]),
  );
  return tallies.map((tally, seat) => ({ ...tally, place: itemAt(places, seat) }));
}

export function goalsHeld(field: Field, seat: Seat): number {
  if (field.battle.scenario !== 2) return 0;
  const area = areaOf(field, seat);
  return field.battle.loot.filter(({ item, square }) => item === GOAL && area.includes(square)).length;
}

/** Gangs with a figure on the board, or on its way back. */
export function seatsInPlay({ order, figures }: Battle): Seat[] {
  return order.filter((seat) => figures.some((figure) => figure.seat === seat && figure.status !== 'out'));
}

/** A gang whose last Pirate has just fallen may yet buy it back. */
export function isWipedOut(battle: Battle, seat: Seat): boolean {
  const { phase, round } = battle;
  return round > 0 && !seatsInPlay(battle).includes(seat) && !(phase.kind === 'coin' && phase.seat === seat);
}
