import type { Advice, Question } from '../../engine/bots';
import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { fastRandom, type Random } from '../../engine/random';
import { estimateOf, halvingStages, search, type SearchModel, type Trial } from '../../engine/search';
import { actionsOf, askedSeat } from './actions';
import { startStep, playerAt, type WorkingState } from './working-state';
import { heuristicChoice } from './heuristics';
import { perform } from './play';
import { richest } from './turns';
import type { Action, Options, Skullywugs } from './types';
import { imagineWith } from './view';

/** For one decision, over all its actions. */
const PLAYOUTS = 2000;
/** A playout that runs this long is judged by its chests, so that an odd deck cannot make the search slow. */
const MAX_PLAYOUT_STEPS = 120;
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

/** A playout is the rest of the match, on an imagined deal. Its value is the seat's share of the win. */
export function model({ view, actions }: Question<Skullywugs>, options: Options, random: Random): SearchModel<Action> {
  if (view.own === null) throw new RangeError('A spectator has nothing to decide.');
  const { seat } = view.own;
  const imagine = imagineWith(view, options.deck);
  const stages = Math.ceil(Math.log2(actions.length));
  return {
    candidates: actions,
    stages: halvingStages(actions.length, stages, PLAYOUTS / stages),
    draw() {
      const state = imagine(random);
      const [dice, choices] = [random.below(SEED_RANGE), random.below(SEED_RANGE)];
      return {
        play(action) {
          const table = startStep(state, options, fastRandom(dice));
          perform(table, seat, action);
          return { value: playOut(table, seat, fastRandom(choices)) };
        },
      };
    },
  };
}

/** Plays on with every seat as Normal, each seeing only its own hand, and gives this seat's share of the win. */
export function playOut(table: WorkingState, seat: Seat, random: Random): number {
  for (let step = 0; step < MAX_PLAYOUT_STEPS; step++) {
    const asked = askedSeat(table);
    if (asked === null) break;
    const outlook = {
      berths: table.players,
      treasure: table.treasure,
      seat: asked,
      hand: playerAt(table, asked).hand,
    };
    perform(table, asked, heuristicChoice(outlook, actionsOf(table, asked), random));
  }
  const winners = richest(table.players);
  return winners.includes(seat) ? 1 / winners.length : 0;
}
