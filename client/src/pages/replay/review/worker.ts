import { chooseAction, type BotLevel, type Question } from '@three-skulls/shared/engine/bots';
import { hintFor, weighChoices } from '@three-skulls/shared/engine/choices';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { judge } from '@three-skulls/shared/engine/review';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import { expose, proxy } from 'comlink';

/** With the same draws at every step, the chart moves only when the match does. */
const CHART_SEED = 1;

function searchesFor(game: string, rulesVersion: number, options: unknown) {
  const { bots } = rulesetOf(game, options, rulesVersion);
  return proxy({
    judge: (question: Question, action: unknown, seed: number) => judge(bots, question, action, seed),
    weigh: (question: Question, seed: number) => weighChoices(bots, question, seed),
    hint: (question: Question, seed: number) => hintFor(bots, question, seed),
    choose: (level: BotLevel, question: Question, seed: number) =>
      chooseAction(bots, level, question, fastRandom(seed)),
    chances: (shared: unknown) => bots.chances?.(shared, fastRandom(CHART_SEED)) ?? null,
  });
}

/** What the worker offers. It is sent views and never a state, so nothing hidden can sway it. */
export type SearchesFor = typeof searchesFor;

expose(searchesFor);
