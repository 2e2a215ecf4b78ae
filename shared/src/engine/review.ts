import type { Bots, Question } from './bots';
import { viewOf, type Seat } from './game';
import { sameJson } from './json';
import { itemAt, sum } from './lists';
import { fastRandom } from './random';
import { evaluate, leadOf, search } from './search';
import type { Replay } from './verification';

/** A match has dozens of decisions, so at two standard errors one of them would often be blamed by chance. */
const SURE_ERRORS = 2.5;

export interface Judgement<Action = unknown> {
  /** The action itself, unless another was surely better. */
  readonly best: Action;
  /** What the action gave up, in the game's own measure. It is 0 for anything within the search's error. */
  readonly loss: number;
  /** The standard error of `loss`. */
  readonly error: number;
}

export interface ReviewedDecision extends Judgement {
  /** The decision's index in the record. */
  readonly step: number;
  readonly action: unknown;
}

/** Each of a seat's free choices that its game can search, in order. Each takes as long as one or two of Hard's. */
export function* reviewSeat({ record, rules, steps }: Replay, bots: Bots, seat: Seat): Generator<ReviewedDecision> {
  for (const [step, { seat: decider, action }] of record.decisions.entries()) {
    if (decider !== seat) continue;
    const { state } = itemAt(steps, step);
    const question = { view: viewOf(rules, state, seat), actions: rules.actions(state, seat) };
    const judgement = judge(bots, question, action, step);
    if (judgement) yield { step, action, ...judgement };
  }
}

/** It is given a view and not a state, so cards that the seat could not see cannot sway it. */
export function judge(bots: Bots, question: Question, action: unknown, seed: number): Judgement | null {
  const taken = question.actions.find((listed) => sameJson(listed, action));
  const model = taken !== undefined && question.actions.length > 1 && bots.model?.(question, fastRandom(seed));
  if (!model) return null;
  const blameless = { best: taken, loss: 0, error: 0 };
  const favourite = itemAt(search(model), 0);
  if (sameJson(favourite.action, taken)) return blameless;

  // The winner of a search has been lucky in it, so the two are compared again on fresh draws.
  const trials = evaluate(model, [favourite.action, taken], sum(model.stages.map(({ playouts }) => playouts)));
  const { mean, error } = leadOf(itemAt(trials, 0), itemAt(trials, 1));
  return mean > SURE_ERRORS * error ? { best: favourite.action, loss: mean, error } : blameless;
}
