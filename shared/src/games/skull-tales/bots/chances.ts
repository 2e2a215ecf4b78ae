import type { Seat } from '../../../engine/game';
import { itemAt, sum } from '../../../engine/lists';
import { walkBetween } from '../board/distances';
import type { Pack } from '../pack/types';
import { fieldOf, gangOf, isStanding, type Field } from '../rules/field';
import { isInOwnArea } from '../rules/items';
import { goalsHeld, standings } from '../rules/standings';
import { healthLeft, isPet } from '../rules/stats';
import { coinsToSpend } from '../rules/wounds';
import { GOAL, type Battle, type Figure } from '../state';
import { homeOf, movementLeft } from './missions';
import { gearWorth, timeLeft } from './worth';

/** What each asset adds to a gang's score, in points. */
const BODY = 2.5;
const HEALTH = 0.55;
const DESTINY = 0.9;
const COIN = 2;
const GEAR = 0.5;
const RAID_GOAL = { carried: 7, atTheDoor: 14, near: 3 } as const;
const LEGACY_GOAL = { held: 10, carried: 4, atTheDoor: 5, stranded: 1.5, near: 2.5, point: 0.4 } as const;
/** Something this many points of movement away counts for half of what it would at hand. */
const HALF_DISTANCE = 7;
/** The softmax temperature that turns scores into chances: at the end of a match, and how much higher at its start. */
const LAST_SPREAD = 2.5;
const EARLY_SPREAD = 6;

/** An estimate of a gang's chance to win, from 0 to 1. */
export function winChance(field: Field, seat: Seat): number {
  const { phase, gangs } = field.battle;
  if (phase.kind === 'over') return itemAt(standings(field), seat).place === 1 ? 1 : 0;
  const spread = LAST_SPREAD + EARLY_SPREAD * timeLeft(field);
  const weights = gangs.map((_, each) => Math.exp(scoreOfGang(field, each) / spread));
  return itemAt(weights, seat) / sum(weights);
}

/** By seat. They are even until the fight begins. */
export function chances(pack: Pack, battle: Battle): number[] {
  return battle.gangs.map((_, seat) =>
    battle.round === 0 ? 1 / battle.gangs.length : winChance(fieldOf(pack, battle), seat),
  );
}

function scoreOfGang(field: Field, seat: Seat): number {
  const { battle } = field;
  const gang = gangOf(field, seat);
  const { points, coins, destiny } = gang;
  const crew = battle.figures.filter((figure) => figure.seat === seat && figure.status !== 'out');
  const strength = sum(crew.map((figure) => strengthOf(field, figure))) + destiny * DESTINY + coinsToSpend(gang) * COIN;
  const prospects = strength * Math.sqrt(timeLeft(field));
  const bearers = crew.filter((figure) => isStanding(figure) && !isPet(field, figure));
  if (battle.scenario === 1) return points + prospects + raidScore(field, seat, bearers);
  if (battle.scenario === 2) return points * LEGACY_GOAL.point + prospects + legacyScore(field, seat, bearers);
  return points + coins + prospects;
}

function strengthOf(field: Field, figure: Figure): number {
  const gear = sum(figure.gear.map((id) => gearWorth(field, figure, id)));
  return (figure.leader === figure.id ? BODY : BODY / 2) + healthLeft(field, figure) * HEALTH + gear * GEAR;
}

function raidScore(field: Field, seat: Seat, bearers: readonly Figure[]): number {
  const carrier = bearers.find(({ goals }) => goals > 0);
  if (carrier) return RAID_GOAL.carried + RAID_GOAL.atTheDoor * nearness(wayHome(field, seat, carrier));
  const { loot, figures } = field.battle;
  const goal = loot.find(({ item }) => item === GOAL) ?? figures.find(({ goals }) => goals > 0);
  if (!goal) return 0;
  return RAID_GOAL.near * sum(bearers.map(({ square }) => nearness(walkBetween(field.board, square, goal.square))));
}

function legacyScore(field: Field, seat: Seat, bearers: readonly Figure[]): number {
  let score = goalsHeld(field, seat) * LEGACY_GOAL.held;
  for (const carrier of bearers.filter(({ goals }) => goals > 0)) {
    const distance = wayHome(field, seat, carrier);
    const onItsWay = LEGACY_GOAL.carried + LEGACY_GOAL.atTheDoor * nearness(distance);
    score += carrier.goals * (distance < movementLeft(field, carrier) ? onItsWay : LEGACY_GOAL.stranded);
  }
  for (const { item, square } of field.battle.loot) {
    if (item !== GOAL) continue;
    const fetchers = bearers.filter((figure) => !isInOwnArea(field, figure, square));
    const distance = Math.min(...fetchers.map((figure) => walkBetween(field.board, figure.square, square)));
    score += LEGACY_GOAL.near * nearness(distance);
  }
  return score;
}

function wayHome(field: Field, seat: Seat, { square }: Figure): number {
  return walkBetween(field.board, square, homeOf(field, seat, square));
}

function nearness(distance: number): number {
  return HALF_DISTANCE / (HALF_DISTANCE + distance);
}
