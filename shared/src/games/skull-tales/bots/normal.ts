import { bestBy } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Action } from '../actions';
import type { Pack } from '../pack/types';
import type { Idea } from './ideas';
import { ideasFor, type TalesQuestion } from './judgement';

/** How far a whim may move a rating, so that a bot does not draft the same gang and map every time. */
const WHIMS: Readonly<Partial<Record<Action['type'], number>>> = { draft: 16, scenario: 0.15, area: 1 };
const WHIM_STEPS = 1000;

/** What spends Destiny, a Coin or a gear card, or gives up the match. */
const OPTIONAL: readonly Action['type'][] = ['heal', 'extra-action', 'boost', 'rescue', 'pay-coin', 'use', 'concede'];

export function normal(pack: Pack, question: TalesQuestion, random: Random): Action {
  return favourite(ideasFor(pack, question), random);
}

export function thrifty(pack: Pack, question: TalesQuestion, random: Random): Action {
  const isOptional = (action: Action): boolean =>
    OPTIONAL.includes(action.type) ||
    (action.type === 'skill' && pack.skills.some(({ id, uses }) => id === action.ability && uses !== null));
  return favourite(
    ideasFor(pack, question).filter(({ action }) => !isOptional(action)),
    random,
  );
}

/** From 0 up to `size`. */
export function whim(size: number, random: Random): number {
  return size === 0 ? 0 : (size * random.below(WHIM_STEPS)) / WHIM_STEPS;
}

function favourite(ideas: readonly Idea[], random: Random): Action {
  return bestBy(ideas, ({ action, worth }) => worth + whim(WHIMS[action.type] ?? 0, random)).action;
}
