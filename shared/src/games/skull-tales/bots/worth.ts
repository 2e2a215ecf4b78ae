import { sum } from '../../../engine/lists';
import { oddsOfContest } from '../advice/odds';
import { gearCard } from '../pack/cards';
import type { Ability, Attributes, Stat } from '../pack/types';
import type { Contest } from '../rules/contests';
import { figureOf, type Field } from '../rules/field';
import { isInOwnArea } from '../rules/items';
import { attributesOf } from '../rules/stats';
import type { Square } from '../board/types';
import { GOAL, type Figure, type Item } from '../state';

// Everything that a bot weighs is measured in Wounds dealt to a rival Pirate.
export const OWN_WOUND = 0.8;
export const GOAL_WORTH = 8;
const PIRATE_DEFEAT = 4;
const ENEMY_WOUND = 0.5;
const ENEMY_DEFEAT = 2;
/** A Skeleton that has risen pays nothing, but is still in the way. */
const RISEN_DEFEAT = 0.8;
const CARRIER_WEIGHT = 1.8;

const TALENT_WORTH = 0.6;
const ACTION_WORTH = 1.6;
const CONDITIONAL_SHARE = 0.6;
const STAT_WORTH: Readonly<Record<Stat, number>> = {
  melee: 2,
  'melee-damage': 4.5,
  ranged: 1.6,
  'ranged-damage': 4,
  range: 0.4,
  defence: 2.4,
  strength: 0.3,
  agility: 0.25,
  intelligence: 0.25,
  movement: 1.4,
};

/** From 1 in the first round down to nearly 0 in the last. */
export function timeLeft({ battle, scenario }: Field): number {
  return (scenario.rounds - battle.round + 1) / scenario.rounds;
}

/** What so many Wounds and such a chance of a defeat are worth: to whoever deals them, or lost by whoever takes them. */
export function harmWorth(victim: Figure, wounds: number, defeat: number): number {
  if (victim.seat === null) return wounds * ENEMY_WOUND + defeat * (victim.paid ? RISEN_DEFEAT : ENEMY_DEFEAT);
  return (wounds + defeat * PIRATE_DEFEAT) * (victim.goals > 0 ? CARRIER_WEIGHT : 1);
}

/** To the roller. A test without a target can only hurt the roller, so it is worth nothing or less. */
export function contestWorth(field: Field, contest: Contest): number {
  const { wounds, defeat } = oddsOfContest(field, contest);
  const harm = harmWorth(figureOf(field, contest.target ?? contest.figure), wounds, defeat);
  return contest.target === null ? -harm : harm;
}

/** Of having a Skill or a gear card for a whole match. */
export function abilityWorth({ bonuses, talents, action }: Ability, { ranged }: Attributes): number {
  const ofBonuses = bonuses
    .filter(({ to }) => ranged !== null || !to.startsWith('range'))
    .map(({ to, amount, when }) => STAT_WORTH[to] * amount * (when === 'always' ? 1 : CONDITIONAL_SHARE));
  return sum(ofBonuses) + talents.length * TALENT_WORTH + (action ? ACTION_WORTH : 0);
}

export function gearWorth(field: Field, figure: Figure, gear: string): number {
  return abilityWorth(gearCard(field.cards, gear), attributesOf(field, figure)) * timeLeft(field);
}

export function pickUpWorth(field: Field, figure: Figure, item: Item, square: Square): number {
  if (item !== GOAL) return gearWorth(field, figure, item);
  return isInOwnArea(field, figure, square) ? -GOAL_WORTH : GOAL_WORTH;
}
