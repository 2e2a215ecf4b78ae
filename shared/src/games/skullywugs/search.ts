import type { Advice, Question } from '../../engine/bots';
import type { Seat } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { fastRandom, type Random } from '../../engine/random';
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

interface Candidate {
  readonly action: Action;
  wins: number;
  playouts: number;
}

/**
 * Sequential halving: every action is tried on the same imagined deals and dice, so that luck cancels out of the
 * comparison, and after each round the worse half is dropped.
 */
export function search({ view, actions }: Question<Skullywugs>, options: Options, random: Random): Advice<Action> {
  if (actions.length === 1 || view.own === null) {
    return { action: itemAt(actions, 0), reason: { kind: 'only-move', figures: {} } };
  }
  const { seat } = view.own;
  const imagine = imagineWith(view, options.deck);
  const rounds = Math.ceil(Math.log2(actions.length));
  let field: Candidate[] = actions.map((action) => ({ action, wins: 0, playouts: 0 }));

  for (const round of range(rounds)) {
    if (round > 0) field = field.slice(0, Math.ceil(field.length / 2));
    for (let deal = 0; deal < PLAYOUTS / rounds / field.length; deal++) {
      const state = imagine(random);
      const [dice, whims] = [random.below(SEED_RANGE), random.below(SEED_RANGE)];
      for (const candidate of field) {
        const table = startStep(state, options, fastRandom(dice));
        perform(table, seat, candidate.action);
        candidate.wins += playOut(table, seat, fastRandom(whims));
        candidate.playouts++;
      }
    }
    field.sort((one, other) => other.wins - one.wins);
  }
  return adviceFrom(itemAt(field, 0), itemAt(field, 1));
}

/** Plays on with every seat as Normal, each seeing only its own hand, and gives this seat's share of the win. */
function playOut(table: WorkingState, seat: Seat, random: Random): number {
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

function adviceFrom(best: Candidate, runnerUp: Candidate): Advice<Action> {
  const percentOf = ({ wins, playouts }: Candidate): number => Math.round((100 * wins) / playouts);
  const figures = { percent: percentOf(best), runnerUpPercent: percentOf(runnerUp), playouts: best.playouts };
  return { action: best.action, reason: { kind: 'win-share', figures } };
}
