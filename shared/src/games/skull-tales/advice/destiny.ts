import type { Seat } from '../../../engine/game';
import { fastRandom } from '../../../engine/random';
import { isAttack, netSuccesses, woundsFrom } from '../rules/dice';
import { figureOf, startPlay, type Field } from '../rules/field';
import { afterBoost, boostAmounts, boosted, type Side } from '../rules/rolls';
import { healthLeft } from '../rules/stats';
import type { Roll } from '../state';

/** What the roll on the table comes to with one amount of Destiny, if nobody spends any more. */
export interface BoostOutcome {
  readonly amount: number;
  readonly successes: number;
  readonly passed: boolean;
  /** To the target, or to the roller in a test without one. */
  readonly wounds: number;
  readonly defeats: boolean;
  /** Who would then be asked to spend Destiny, and so could still change all this. */
  readonly answeredBy: Seat | null;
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
    const answeredBy = askedAfter(field, boosted(roll, side, amount), side);
    return { amount, successes, passed: successes >= roll.need, wounds, defeats: wounds >= health, answeredBy };
  });
}

/** Lets the rules play the roll out on a copy. Settling it throws no dice. */
function askedAfter(field: Field, roll: Roll, side: Side): Seat | null {
  const play = startPlay({ ...field, battle: { ...field.battle, phase: { kind: 'turn' } } }, fastRandom(0));
  afterBoost(play, roll, side);
  const { phase } = play.battle;
  return phase.kind === 'boost' || phase.kind === 'rescue' ? phase.seat : null;
}

/** Whether the Destiny on offer could decide a defeat, or whether a push, a Jump/Climb or a Disengage works. */
export function isDecisive(field: Field): boolean {
  const { phase } = field.battle;
  if (phase.kind !== 'boost') return phase.kind === 'rescue';
  if (!isAttack(phase.roll.test)) return phase.roll.test !== 'insult';
  // Even when every amount defeats, the margin decides whether healing can still save the target.
  return boostOutcomes(field).some(({ defeats }) => defeats);
}
