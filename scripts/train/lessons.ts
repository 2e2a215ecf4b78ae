import { itemAt, sum } from '@three-skulls/shared/engine/lists';
import { chanceIn, NO_OPTIONS, rateOptions, type Features } from '@three-skulls/shared/engine/network';
import type { Learner } from './learner';

/** Even an option that the network thinks little of has this much say, so that it can be found to be good. */
const LEAST_WEIGHT = 0.03;
const REPORTS = 10;

/**
 * Moves the differences between the options' ratings towards those between their tried `values`. The options that
 * it favours count most, since it matters little how bad the bad ones are.
 */
export function teachOptions(
  player: Learner,
  situation: Features,
  options: readonly Features[],
  values: readonly number[],
): void {
  const ratings = rateOptions(player.network, situation, options);
  const highest = Math.max(...ratings);
  const weights = ratings.map((rating) => Math.exp(rating - highest) + LEAST_WEIGHT);
  const errors = ratings.map((rating, index) => itemAt(values, index) - rating);
  const level = sum(errors.map((error, index) => error * itemAt(weights, index))) / sum(weights);
  const pushes = errors.map((error, index) => (error - level) * itemAt(weights, index));
  player.push(situation, options, pushes);
}

/**
 * Teaches the chance to win from one match's positions, by temporal differences. `trace` is how far the end of the
 * match is believed, against the judge's own estimate of the next position.
 */
export function teachChances(judge: Learner, positions: readonly Features[], won: number, trace: number): void {
  let outcome = won;
  for (const position of positions.toReversed()) {
    const expected = chanceIn(judge.network, position);
    judge.push(position, NO_OPTIONS, [outcome - expected]);
    outcome = expected + trace * (outcome - expected);
  }
}

export interface Course {
  readonly learners: readonly Learner[];
  readonly lessons: number;
  /** How many lessons go into each step of the weights. */
  readonly batch: number;
  /** Of the first step. It falls to nothing by the last. */
  readonly rate: number;
  /** Gives a figure whose mean is reported, such as whether the match was won. */
  teach(): number;
}

export function runCourse(course: Course): void {
  const { learners, lessons, batch, rate } = course;
  const perReport = Math.ceil(lessons / REPORTS);
  let total = 0;
  for (let lesson = 1; lesson <= lessons; lesson++) {
    total += course.teach();
    if (lesson % batch === 0) for (const learner of learners) learner.step(rate * (1 - lesson / lessons));
    if (lesson % perReport > 0) continue;
    console.log(`${lesson} of ${lessons}: ${(total / perReport).toFixed(3)}`);
    total = 0;
  }
}
