import type { Advice, Question } from '../../engine/bots';
import { sameJson } from '../../engine/json';
import { itemAt } from '../../engine/lists';
import { chooserOf, rateOptions } from '../../engine/network';
import { fastRandom, type Random } from '../../engine/random';
import { estimateOf, halvingStages, search, type SearchModel, type Trial } from '../../engine/search';
import { dealToFit } from './deals';
import { DEFAULT_OPTIONS } from './default-options';
import { JUDGE, PLAYER } from './networks';
import { perform } from './play';
import { playOut } from './playout';
import { optionOf, situationOf } from './tactics';
import type { Action, Options, Skullywugs } from './types';
import { imagineWith } from './view';
import { startStep } from './working-state';

/** For one decision, over all its actions. */
const PLAYOUTS = 700;
/** The judge knows two players and the usual deck well. Otherwise playouts go on, most of them to the end. */
const TURNS_PLAYED = { usual: 1, otherwise: 6 } as const;
/** Each point of the player's rating counts as this much chance to win. */
const RATING_WEIGHT = 0.025;
const SEED_RANGE = 2 ** 31;

export function hard(
  question: Question<Skullywugs>,
  options: Options,
  random: Random,
  effort?: number,
): Advice<Action> {
  const { actions } = question;
  if (actions.length === 1) return { action: itemAt(actions, 0), reason: { kind: 'only-move', figures: {} } };
  return adviceFrom(question, search(model(question, options, random), effort));
}

export function adviceFrom(_question: Question<Skullywugs>, trials: readonly Trial<Action>[]): Advice<Action> {
  const [best, runnerUp] = [itemAt(trials, 0), itemAt(trials, 1)];
  const percentOf = (trial: Trial): number => Math.round(100 * estimateOf(trial).mean);
  const figures = { percent: percentOf(best), runnerUpPercent: percentOf(runnerUp), playouts: best.playouts.length };
  return { action: best.action, reason: { kind: 'win-share', figures } };
}

/** A playout is a few turns on an imagined deal. Its value is the chance to win from where it ends. */
export function model({ view, actions }: Question<Skullywugs>, options: Options, random: Random): SearchModel<Action> {
  if (view.own === null) throw new RangeError('A spectator has nothing to decide.');
  const { seat } = view.own;
  const imagine = imagineWith(view, options.deck);
  const stages = Math.ceil(Math.log2(actions.length));
  const isUsual = view.shared.seats.length === 2 && sameJson(options.deck, DEFAULT_OPTIONS.deck);
  const lookahead = { choose: chooserOf(PLAYER), judge: JUDGE, turns: TURNS_PLAYED[isUsual ? 'usual' : 'otherwise'] };
  // The player reads no hidden card, so it rates the actions alike on every deal.
  const anyDeal = imagine(random);
  const ratings = rateOptions(
    PLAYER,
    situationOf(anyDeal, seat),
    actions.map((action) => optionOf(action, anyDeal, seat)),
  );
  return {
    candidates: actions,
    stages: halvingStages(actions.length, stages, PLAYOUTS / stages),
    prior: (action) => RATING_WEIGHT * (ratings[actions.indexOf(action)] ?? 0),
    draw() {
      const state = startStep(imagine(random), options, random);
      dealToFit(state, seat);
      const [dice, choices] = [random.below(SEED_RANGE), random.below(SEED_RANGE)];
      return {
        play(action) {
          const table = startStep(state, options, fastRandom(dice));
          perform(table, seat, action);
          return { value: playOut(table, seat, lookahead, fastRandom(choices)) };
        },
      };
    },
  };
}
