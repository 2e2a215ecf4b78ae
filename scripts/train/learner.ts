import {
  addFeatures,
  BIAS_ROW,
  FIRST_FEATURE_ROW,
  UNITS,
  type Features,
  type Network,
} from '@three-skulls/shared/engine/network';
import type { Random } from '@three-skulls/shared/engine/random';

const FIRST_WEIGHT = 0.3;
/** Adam's rates of forgetting, for the mean of the gradient and of its square. */
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.995;
const STEPS = 2 ** 20;

/** From 0 up to but not including 1. */
function fraction(random: Random): number {
  return random.below(STEPS) / STEPS;
}

/** A network in training, by backpropagation and Adam. */
export class Learner {
  readonly network: Network;
  private readonly gradient: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly ofSituation = new Float64Array(UNITS);
  private readonly ofOption = new Float64Array(UNITS);
  private readonly shared = new Float64Array(UNITS);
  private steps = 0;

  constructor(features: number, random: Random) {
    const length = (FIRST_FEATURE_ROW + features) * UNITS;
    this.network = Float64Array.from({ length }, () => FIRST_WEIGHT * (2 * fraction(random) - 1));
    this.gradient = new Float64Array(length);
    this.means = new Float64Array(length);
    this.squares = new Float64Array(length);
  }

  /** Notes that each option's rating should rise by its share of `pushes`, at the next step. */
  push(situation: Features, options: readonly Features[], pushes: readonly number[]): void {
    const { network, gradient, ofSituation, ofOption, shared } = this;
    const optionRow = FIRST_FEATURE_ROW + situation.length;
    for (let unit = 0; unit < UNITS; unit++) ofSituation[unit] = network[BIAS_ROW * UNITS + unit] ?? 0;
    addFeatures(ofSituation, network, FIRST_FEATURE_ROW, situation);
    shared.fill(0);
    options.forEach((option, index) => {
      const push = pushes[index] ?? 0;
      ofOption.set(ofSituation);
      addFeatures(ofOption, network, optionRow, option);
      for (let unit = 0; unit < UNITS; unit++) {
        const output = Math.max(0, ofOption[unit] ?? 0);
        const slope = output > 0 ? push * (network[unit] ?? 0) : 0;
        gradient[unit] = (gradient[unit] ?? 0) + push * output;
        shared[unit] = (shared[unit] ?? 0) + slope;
        ofOption[unit] = slope;
      }
      this.addToRows(optionRow, option, ofOption);
    });
    this.addToRows(BIAS_ROW, [1], shared);
    this.addToRows(FIRST_FEATURE_ROW, situation, shared);
  }

  step(rate: number): void {
    const { network, gradient, means, squares } = this;
    const warmth = 1 - SQUARE_DECAY ** ++this.steps;
    for (let index = 0; index < gradient.length; index++) {
      const slope = gradient[index] ?? 0;
      const mean = MEAN_DECAY * (means[index] ?? 0) + (1 - MEAN_DECAY) * slope;
      const square = SQUARE_DECAY * (squares[index] ?? 0) + (1 - SQUARE_DECAY) * slope * slope;
      means[index] = mean;
      squares[index] = square;
      if (square > 0) network[index] = (network[index] ?? 0) + (rate * mean) / Math.sqrt(square / warmth);
    }
    gradient.fill(0);
  }

  private addToRows(firstRow: number, features: Features, slopes: Float64Array): void {
    const { gradient } = this;
    for (let index = 0; index < features.length; index++) {
      const feature = features[index] ?? 0;
      if (feature === 0) continue;
      const row = (firstRow + index) * UNITS;
      for (let unit = 0; unit < UNITS; unit++) {
        gradient[row + unit] = (gradient[row + unit] ?? 0) + feature * (slopes[unit] ?? 0);
      }
    }
  }
}
