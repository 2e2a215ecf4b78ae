import { sum } from './lists';

/** The width of a network's one hidden layer. It is small, because a search asks it thousands of times. */
export const UNITS = 16;

/** Facts as numbers, each roughly between -1 and 1, and always in the same order. */
export type Features = readonly number[];

/**
 * A small neural network, as `npm run train` writes it: rows of `UNITS` weights. The first row weighs the units'
 * outputs, the second holds their biases, and then comes one for each feature of the situation and of an option.
 */
export type Network = Float64Array;
export const BIAS_ROW = 1;
export const FIRST_FEATURE_ROW = 2;

/** Gives the index of one of the options. Training passes a chooser that explores. */
export type Chooser = (situation: Features, options: readonly Features[]) => number;

export const NO_OPTIONS: readonly Features[] = [[]];

const ofSituation = new Float64Array(UNITS);
const ofOption = new Float64Array(UNITS);

/** How good each option is in this situation; the higher the better. */
export function rateOptions(network: Network, situation: Features, options: readonly Features[]): number[] {
  for (let unit = 0; unit < UNITS; unit++) ofSituation[unit] = network[BIAS_ROW * UNITS + unit] ?? 0;
  addFeatures(ofSituation, network, FIRST_FEATURE_ROW, situation);
  const ratings = [];
  for (const option of options) {
    for (let unit = 0; unit < UNITS; unit++) ofOption[unit] = ofSituation[unit] ?? 0;
    addFeatures(ofOption, network, FIRST_FEATURE_ROW + situation.length, option);
    let rating = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const total = ofOption[unit] ?? 0;
      // The total if it is positive, and otherwise 0, without a branch that the processor could not predict.
      rating += ((total + Math.abs(total)) / 2) * (network[unit] ?? 0);
    }
    ratings.push(rating);
  }
  return ratings;
}

/** Always takes the option that the network rates highest. */
export function chooserOf(network: Network): Chooser {
  return (situation, options) => {
    const ratings = rateOptions(network, situation, options);
    return ratings.indexOf(Math.max(...ratings));
  };
}

/** Turns rivals' ratings into chances that add up to 1. A lead of one point is odds of e to 1. */
export function sharesOf(ratings: readonly number[]): number[] {
  const highest = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - highest));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** From 0 to 1, for a network that judges situations and has no options to rate. */
export function chanceIn(network: Network, situation: Features): number {
  return 1 / (1 + Math.exp(-(rateOptions(network, situation, NO_OPTIONS)[0] ?? 0)));
}

export function addFeatures(totals: Float64Array, network: Network, firstRow: number, features: Features): void {
  for (let index = 0; index < features.length; index++) {
    const feature = features[index] ?? 0;
    if (feature === 0) continue;
    const row = (firstRow + index) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) totals[unit] = (totals[unit] ?? 0) + feature * (network[row + unit] ?? 0);
  }
}
