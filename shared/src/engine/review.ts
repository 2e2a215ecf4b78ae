import type { Bots, Choice, Question } from './bots';
import { bestFirst, choiceOf, study, sureLead } from './choices';
import { viewOf, type Seat } from './game';
import { sameJson } from './json';
import { itemAt } from './lists';
import { fastRandom } from './random';
import type { Trial } from './search';
import type { Replay } from './verification';

/** Up to this many answers are all tried, on the very draws on which `weighChoices` tries them. */
const MAX_TRIED_WHOLE = 12;

export interface Judgement<Action = unknown> {
  /** The action itself, unless another was surely better. */
  readonly best: Action;
  /** What the action gave up, in the game's own measure. It is 0 for anything within the search's error. */
  readonly loss: number;
  /** The standard error of `loss`. */
  readonly error: number;
  /** By how much it surely beat every other answer that was tried. */
  readonly gain: number;
  /** The Normal bot would have done something else. */
  readonly subtle: boolean;
  readonly taken: Choice<Action>;
  /** The better answer if there was one, and otherwise the best of the rest. */
  readonly other: Choice<Action>;
}

export interface ReviewedDecision extends Judgement {
  /** The decision's index in the record. */
  readonly step: number;
  readonly action: unknown;
}

/** Puts a seat's review into lines of English. The client supplies it, and the command line calls it. */
export type WriteReport = (replay: Replay, seat: Seat, decisions: readonly ReviewedDecision[]) => Promise<string[]>;

/** A decision, with all that its seat knew. */
export interface Turn {
  readonly step: number;
  readonly question: Question;
  readonly action: unknown;
}

/** A seat's decisions in which it had a choice, in order. A move that was undone is left out. */
export function turnsOf(replay: Replay, seat: Seat): Turn[] {
  const turns: Turn[] = [];
  for (const [step, { seat: decider, action }] of replay.record.decisions.entries()) {
    if (decider !== seat) continue;
    const question = questionAt(replay, step, seat);
    if (question.actions.some((listed) => sameJson(listed, action))) turns.push({ step, question, action });
    else turns.pop();
  }
  return turns.filter(({ question }) => question.actions.length > 1);
}

export function questionAt({ rules, steps }: Replay, step: number, seat: Seat): Question {
  const { state } = itemAt(steps, step);
  return { view: viewOf(rules, state, seat), actions: rules.actions(state, seat) };
}

/** Each of a seat's free choices that its game can search, in order. Each takes as long as two or three of Hard's. */
export function* reviewSeat(replay: Replay, bots: Bots, seat: Seat): Generator<ReviewedDecision> {
  for (const { step, question, action } of turnsOf(replay, seat)) {
    const judgement = judge(bots, question, action, step);
    if (judgement) yield { step, action, ...judgement };
  }
}

/** It is given a view and not a state, so cards that the seat could not see cannot sway it. */
export function judge(bots: Bots, question: Question, action: unknown, seed: number): Judgement | null {
  const studied = question.actions.some((listed) => sameJson(listed, action)) && study(bots, question, seed);
  if (!studied) return null;
  const wanted = [action, ...studied.ranking.slice(0, 2)];
  const isTried = (listed: unknown): boolean =>
    question.actions.length <= MAX_TRIED_WHOLE || wanted.some((one) => sameJson(one, listed));
  const trials = bestFirst(studied.retry(question.actions.filter(isTried)));
  const trialOf = (sought: unknown): Trial =>
    itemAt(
      trials,
      trials.findIndex((trial) => sameJson(trial.action, sought)),
    );

  // Only the search's favourite can convict, since the best of many on these draws has been picked by their luck.
  // Once it has, the answer to name is the one that heads the list of values.
  const [taken, top] = [trialOf(action), itemAt(trials, 0)];
  const favourite = trialOf(studied.ranking[0]);
  const isBeaten = (by: Trial): boolean => sureLead(by, taken).mean > 0;
  const best = !isBeaten(favourite) ? taken : isBeaten(top) ? top : favourite;
  const other = best !== taken ? best : itemAt(trials, top === taken ? 1 : 0);
  const { mean: loss, error } = sureLead(best, taken);
  return {
    best: best.action,
    loss,
    error,
    gain: sureLead(taken, other).mean,
    subtle: !sameJson(bots.normal(question, fastRandom(seed)), action),
    taken: choiceOf(taken, best),
    other: choiceOf(other, best),
  };
}
