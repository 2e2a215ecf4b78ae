import { bestBy } from '../../../engine/lists';
import { chance, pick, type Random } from '../../../engine/random';
import type { Action } from '../actions';
import type { Pack } from '../pack/types';
import { rateActions, type TalesQuestion } from './rate-actions';
import { thrifty, noise } from './normal';

const FORGETS_DESTINY = 0.8;
const ACTS_ON_IMPULSE = 0.7;
/** On impulse, anything within this of the best action may look better. */
const IMPULSE = 6;

/** A beginner: it drafts whoever it likes the look of, often forgets its Destiny, and takes the second-best square. */
export function easy(pack: Pack, question: TalesQuestion, random: Random): Action {
  const { scenario, phase } = question.view.shared;
  if (scenario === null) return pick(question.actions, random);
  const isAboutDestiny = phase.kind === 'boost' || question.actions.some(({ type }) => type === 'extra-action');
  if (isAboutDestiny && chance(FORGETS_DESTINY, random)) return thrifty(pack, question, random);
  const blur = phase.kind === 'turn' && chance(ACTS_ON_IMPULSE, random) ? IMPULSE : 0;
  // It never does what is plainly pointless, such as walking away from all that it wants.
  return bestBy(rateActions(pack, question), ({ worth }) => (worth > 0 ? worth + noise(blur, random) : worth)).action;
}
