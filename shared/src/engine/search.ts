import { itemAt, sum } from './lists';

/** How one playout went. A game may add figures of its own. */
export interface Playout {
  /** In the game's own measure, such as points, or the chance to win from 0 to 1. */
  readonly value: number;
  /** What a bot makes of it, where that is more than its value. */
  readonly worth?: number;
  readonly [figure: string]: number | undefined;
}

export interface Stage {
  /** How many of the best candidates go on to it. */
  readonly keep: number;
  /** How many more playouts each of them gets. */
  readonly playouts: number;
}

/** How a game plays out one decision. It is made from a view, so it knows no more than the seat does. */
export interface SearchModel<Action = unknown> {
  /** The actions that are worth a search. Any other legal one can be played out too. */
  readonly candidates: readonly Action[];
  readonly stages: readonly Stage[];
  /** Draws hidden cards and dice, on which any action can be played out until the next draw. */
  draw(): { play(action: Action): Playout };
  /** Added to an action's mean worth, where playouts are too few to be trusted alone. */
  prior?(action: Action): number;
}

/** An action's playouts. The nth of any two candidates in one search met the same cards and dice. */
export interface Trial<Action = unknown> {
  readonly action: Action;
  readonly playouts: readonly Playout[];
}

export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/**
 * Successive halving: every candidate is played out on the same draws, so that luck cancels out of the comparison, and
 * the worse ones are dropped after each stage. Gives the best first. An `effort` below 1 shortens every stage.
 */
export function search<Action>(model: SearchModel<Action>, effort = 1): Trial<Action>[] {
  const trials = model.candidates.map((action) => ({ action, playouts: new Array<Playout>() }));
  const scoreOf = ({ action, playouts }: Trial<Action>): number =>
    sum(playouts.map(({ value, worth = value }) => worth)) / playouts.length + (model.prior?.(action) ?? 0);

  for (const { keep, playouts } of model.stages) {
    const kept = trials.slice(0, keep);
    for (let count = 0; count < playouts * effort; count++) {
      const drawn = model.draw();
      for (const trial of kept) trial.playouts.push(drawn.play(trial.action));
    }
    trials.splice(0, kept.length, ...kept.sort((one, other) => scoreOf(other) - scoreOf(one)));
  }
  return trials;
}

/** Plays out exactly these actions, all to the same depth, and gives them in the same order. */
export function evaluate<Action>(
  model: SearchModel<Action>,
  actions: readonly Action[],
  playouts: number,
): Trial<Action>[] {
  const trials = search({ ...model, candidates: actions, stages: [{ keep: actions.length, playouts }] });
  return trials.sort((one, other) => actions.indexOf(one.action) - actions.indexOf(other.action));
}

/** Stages that keep half of the candidates each time, and each spend the same number of playouts. */
export function halvingStages(candidates: number, stages: number, playoutsPerStage: number): Stage[] {
  if (stages === 0) return [];
  const next = halvingStages(Math.max(2, Math.ceil(candidates / 2)), stages - 1, playoutsPerStage);
  return [{ keep: candidates, playouts: Math.ceil(playoutsPerStage / candidates) }, ...next];
}

export function estimateOf({ playouts }: Trial, figure = 'value'): Estimate {
  return estimate(playouts.map((playout) => playout[figure] ?? 0));
}

/** How much better `one` is than `other`. They are compared draw by draw, which is far surer than by their means. */
export function leadOf(one: Trial, other: Trial): Estimate {
  const shared = one.playouts.slice(0, other.playouts.length);
  return estimate(shared.map(({ value }, index) => value - itemAt(other.playouts, index).value));
}

function estimate(samples: readonly number[]): Estimate {
  const mean = sum(samples) / samples.length;
  if (samples.length < 2) return { mean, error: Infinity };
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return { mean, error: Math.sqrt(variance / samples.length) };
}
