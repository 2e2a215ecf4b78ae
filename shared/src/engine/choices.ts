import type { Advice, Bots, Choice, Question } from './bots';
import { sameJson } from './json';
import { itemAt, sum } from './lists';
import { fastRandom } from './random';
import { estimateOf, evaluate, leadOf, search, type Estimate, type Trial } from './search';

/** A match has dozens of decisions, so at two standard errors one of them would often be blamed by chance. */
const SURE_ERRORS = 2.5;
const CHOICES_IN_A_HINT = 3;

/** A question that has been searched once. */
export interface Study {
  /** The search's candidates, the best first. */
  readonly ranking: readonly unknown[];
  /** The winner of a search has been lucky in it, so whatever is to be compared is played again on fresh draws. */
  retry(actions: readonly unknown[]): Trial[];
}

/** `null` for a forced move, and for a kind of decision that the game does not play out. */
export function study(bots: Bots, question: Question, seed: number): Study | null {
  const model = question.actions.length > 1 && bots.model?.(question, fastRandom(seed));
  if (!model) return null;
  const depth = sum(model.stages.map(({ playouts }) => playouts));
  return { ranking: search(model).map(({ action }) => action), retry: (actions) => evaluate(model, actions, depth) };
}

/** How much better `one` is than `other`, or nothing at all if that could be chance. */
export function sureLead(one: Trial, other: Trial): Estimate {
  const lead = leadOf(one, other);
  return lead.mean > SURE_ERRORS * lead.error ? lead : { mean: 0, error: 0 };
}

export function bestFirst(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((one, other) => estimateOf(other).mean - estimateOf(one).mean);
}

export function choiceOf(trial: Trial, best: Trial): Choice {
  const names = Object.keys(itemAt(trial.playouts, 0)).filter((name) => name !== 'value' && name !== 'worth');
  return {
    action: trial.action,
    value: estimateOf(trial).mean,
    behind: sureLead(best, trial).mean,
    figures: Object.fromEntries(names.map((name) => [name, estimateOf(trial, name).mean])),
  };
}

/** Every legal answer, the best first. Empty where there is nothing to search. */
export function weighChoices(bots: Bots, question: Question, seed: number): Choice[] {
  const trials = bestFirst(study(bots, question, seed)?.retry(question.actions) ?? []);
  return trials.map((trial) => choiceOf(trial, itemAt(trials, 0)));
}

/**
 * Hard ranks its candidates by more than their values, so its favourite may have the lower figure. A hint takes its
 * best few and ranks them by value alone, so that the figures and the advice cannot disagree.
 */
export function hintFor(bots: Bots, question: Question, seed: number): Advice {
  const studied = bots.adviceFrom && study(bots, question, seed);
  if (!bots.adviceFrom || !studied) return bots.hard(question, fastRandom(seed));
  const trials = bestFirst(studied.retry(studied.ranking.slice(0, CHOICES_IN_A_HINT)));
  return { ...bots.adviceFrom(question, trials), choices: trials.map((trial) => choiceOf(trial, itemAt(trials, 0))) };
}

/** What a reason may go by. An action that was not searched has no figures. */
export type Candidate<Action> = Pick<Choice<Action>, 'action' | 'figures'>;

/**
 * The first thing to be said for a choice that cannot also be said for the other. `reasonsFor` lists what is true of
 * its first argument, weightiest first.
 */
export function tellingReason<Action, Reason>(
  reasonsFor: (choice: Candidate<Action>, other: Candidate<Action> | null) => readonly Reason[],
  choice: Candidate<Action>,
  other: Candidate<Action> | null,
): Reason | null {
  const trueOfOther = other ? reasonsFor(other, choice) : [];
  return reasonsFor(choice, other).find((reason) => !trueOfOther.some((also) => sameJson(also, reason))) ?? null;
}
