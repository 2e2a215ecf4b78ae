import { range } from '../../../engine/lists';
import { rollDie, type Random } from '../../../engine/random';
import type { Roll, Test } from '../state';

export const SUCCESS_FACE = 4;

export function rollDice(count: number, random: Random): number[] {
  return range(count).map(() => rollDie(random));
}

function successesOf(dice: readonly number[], boost: number): number {
  let successes = 0;
  for (const die of dice) if (die + boost >= SUCCESS_FACE) successes++;
  return successes;
}

/** Each of the target's successes cancels one of the roller's. */
export function netSuccesses(roll: Roll): number {
  return Math.max(0, successesOf(roll.dice, roll.boost) - successesOf(roll.against, roll.againstBoost));
}

export function isAttack(test: Test): boolean {
  return test === 'melee' || test === 'ranged';
}

/** The Wounds that so many net successes bring: to the target if there is one, and else to the roller. */
export function woundsFrom({ test, need, damage }: Pick<Roll, 'test' | 'need' | 'damage'>, successes: number): number {
  if (isAttack(test)) return successes * damage;
  const passed = successes >= need;
  if (test === 'push') return passed ? damage : 0;
  return passed ? 0 : damage;
}
