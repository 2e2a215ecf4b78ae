import type { Bots, Question } from '../../engine/bots';
import { STANDING_CHOICES, type Game } from '../../engine/game';
import { chance, pick, type Random } from '../../engine/random';
import { defineGame } from '../../engine/versions';
import { chances } from './chances';
import { heuristicChoice } from './heuristics';
import { optionsSchema } from './options';
import { rulesFor } from './rules';
import { adviceFrom, hard, model } from './search';
import type { Action, Options, Skullywugs } from './types';

/** How often Easy plays at random, so that it fires at a poor target, or forgets a green card. */
const CARELESSNESS = 0.5;

export const skullywugs: Game<Skullywugs> = defineGame({
  id: 'skullywugs',
  usualMinutes: { from: 5, to: 15 },
  versions: [{ options: optionsSchema, rules: rulesFor, bots: botsFor }],
  standingQuestions: (['ghost-ship', 'return-fire', 'fools-gold'] as const).map((card) => ({
    id: card,
    choices: STANDING_CHOICES,
    covers: (action) => action.type === 'defend' && action.card === card,
  })),
});

function botsFor(options: Options): Bots<Skullywugs> {
  return {
    easy: (question, random) =>
      chance(CARELESSNESS, random) ? pick(question.actions, random) : normal(question, random),
    normal,
    hard: (question, random, effort) => hard(question, options, random, effort),
    model: (question, random) => model(question, options, random),
    adviceFrom,
    chances: (shared, random) => chances(shared, options, random),
    thrifty: (question, random) => question.actions.find(({ type }) => type === 'pass') ?? normal(question, random),
  };
}

function normal({ view: { shared, own }, actions }: Question<Skullywugs>, random: Random): Action {
  if (own === null) throw new RangeError('A spectator has nothing to decide.');
  const outlook = { berths: shared.seats, treasure: shared.treasure, seat: own.seat, hand: own.hand };
  return heuristicChoice(outlook, actions, random);
}
