import { isAttack, netSuccesses, woundsFrom } from '../rules/dice';
import { figureOf, type Field } from '../rules/field';
import { boostAmounts, boosted } from '../rules/rolls';
import { healthLeft } from '../rules/stats';

/** What the roll on the table comes to with one amount of Destiny, if nobody spends any more. */
export interface BoostOutcome {
  readonly amount: number;
  readonly successes: number;
  readonly passed: boolean;
  /** To the target, or to the roller in a test without one. */
  readonly wounds: number;
  readonly defeats: boolean;
}

/** For no boost, and then for each amount on offer. Empty unless a boost is being asked about. */
export function boostOutcomes(field: Field): BoostOutcome[] {
  const { phase } = field.battle;
  if (phase.kind !== 'boost') return [];
  const { roll, side } = phase;
  const health = healthLeft(field, figureOf(field, roll.target ?? roll.figure));
  return [0, ...boostAmounts(field, roll, side)].map((amount) => {
    const successes = netSuccesses(boosted(roll, side, amount));
    const wounds = woundsFrom(roll, successes);
    return { amount, successes, passed: successes >= roll.need, wounds, defeats: wounds >= health };
  });
}

/** Whether the Destiny on offer could decide a defeat, or whether a push, a Jump/Climb or a Disengage works. */
export function isDecisive(field: Field): boolean {
  const { phase } = field.battle;
  if (phase.kind !== 'boost') return phase.kind === 'rescue';
  if (!isAttack(phase.roll.test)) return phase.roll.test !== 'insult';
  // Even when every amount defeats, the margin decides whether healing can still save the target.
  return boostOutcomes(field).some(({ defeats }) => defeats);
}
