import type { Seat } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import type { Action } from '../actions';
import { boostOutcomes, type BoostOutcome } from '../advice/destiny';
import { figureOf, gangOf, isStanding, type Field } from '../rules/field';
import { PASS } from '../rules/questions';
import { standings } from '../rules/standings';
import { healthLeft } from '../rules/stats';
import type { Phase } from '../state';
import { destinyPrice, type RatedAction } from './turn-worth';
import { URGENCY } from './missions';
import { harmWorth } from './worth';

const GUARD_DIE = 0.6;
const SHOVE = 1;

type PhaseOf<Kind extends Phase['kind']> = Extract<Phase, { kind: Kind }>;

export function rateBoosts(field: Field, phase: PhaseOf<'boost'>): RatedAction[] {
  const outcomes = boostOutcomes(field);
  const sign = phase.side === 'roller' ? 1 : -1;
  const unboosted = outcomeWorth(field, phase, itemAt(outcomes, 0));
  return outcomes.map((outcome) => ({
    action: outcome.amount === 0 ? PASS : { type: 'boost', amount: outcome.amount },
    worth: sign * (outcomeWorth(field, phase, outcome) - unboosted) - outcome.amount * destinyPrice(field, phase.seat),
  }));
}

export function rateRescue(field: Field, { seat, blow, cost }: PhaseOf<'rescue'>): RatedAction[] {
  const saved = harmWorth(figureOf(field, blow.target), 1, 1);
  return offer({ type: 'rescue' }, saved - cost * destinyPrice(field, seat));
}

/** A Coin is a point, and a Pirate bought back in the last round never returns. It can still keep the gang alive. */
export function rateCoin({ battle, scenario }: Field, { seat }: PhaseOf<'coin'>): RatedAction[] {
  const isLast = !battle.figures.some((figure) => figure.seat === seat && isStanding(figure));
  return offer({ type: 'pay-coin' }, battle.round < scenario.rounds || isLast ? 1 : -1);
}

/** It concedes only what is lost: the survivor leads already, and on points that it cannot drop. */
export function rateConcession(field: Field, seat: Seat, { survivor }: PhaseOf<'concede'>): RatedAction[] {
  const leads = itemAt(standings(field), survivor).place === 1;
  const isLost = leads && gangOf(field, survivor).points > gangOf(field, seat).points;
  return offer({ type: 'concede' }, isLost ? 1 : -1);
}

function offer(action: Action, worth: number): RatedAction[] {
  return [
    { action: PASS, worth: 0 },
    { action, worth },
  ];
}

/** To the roller. */
function outcomeWorth(field: Field, { roll }: PhaseOf<'boost'>, outcome: BoostOutcome): number {
  const victim = figureOf(field, roll.target ?? roll.figure);
  const harm = harmWorth(victim, Math.min(outcome.wounds, healthLeft(field, victim)), outcome.defeats ? 1 : 0);
  if (roll.test === 'insult') return outcome.successes * GUARD_DIE;
  if (roll.target !== null) return harm + (roll.test === 'push' && outcome.passed ? SHOVE : 0);
  return outcome.passed ? (victim.goals > 0 ? URGENCY.home : URGENCY.goal) : -harm;
}
