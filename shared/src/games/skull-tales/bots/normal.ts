import { bestBy } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Action } from '../actions';
import type { Pack } from '../pack/types';
import type { RatedAction } from './turn-worth';
import { rateActions, type TalesQuestion } from './rate-actions';

/** How much random noise is added to a rating, so that a bot does not draft the same gang and map every time. */
const NOISE: Readonly<Partial<Record<Action['type'], number>>> = { draft: 16, scenario: 0.15, area: 1 };
const NOISE_STEPS = 1000;

/** What spends Destiny, a Coin or a gear card, or gives up the match. */
const OPTIONAL: readonly Action['type'][] = ['heal', 'extra-action', 'boost', 'rescue', 'pay-coin', 'use', 'concede'];

export function normal(pack: Pack, question: TalesQuestion, random: Random): Action {
  return bestWithNoise(rateActions(pack, question), random);
}

export function thrifty(pack: Pack, question: TalesQuestion, random: Random): Action {
  const isOptional = (action: Action): boolean =>
    OPTIONAL.includes(action.type) ||
    (action.type === 'skill' && pack.skills.some(({ id, uses }) => id === action.ability && uses !== null));
  return bestWithNoise(
    rateActions(pack, question).filter(({ action }) => !isOptional(action)),
    random,
  );
}

/** From 0 up to `size`. */
export function noise(size: number, random: Random): number {
  return size === 0 ? 0 : (size * random.below(NOISE_STEPS)) / NOISE_STEPS;
}

function bestWithNoise(candidates: readonly RatedAction[], random: Random): Action {
  return bestBy(candidates, ({ action, worth }) => worth + noise(NOISE[action.type] ?? 0, random)).action;
}
