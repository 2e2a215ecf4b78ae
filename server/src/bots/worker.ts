import type { Advice } from '@three-skulls/shared/engine/bots';
import { hintFor } from '@three-skulls/shared/engine/choices';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import type { SearchTask } from './pool';

/** The entry of a worker thread: Hard's search, away from the event loop that serves the tables. */
export default function advise({ game, rulesVersion, options, question, seed, effort, purpose }: SearchTask): Advice {
  const { bots } = rulesetOf(game, options, rulesVersion);
  return purpose === 'hint' ? hintFor(bots, question, seed) : bots.hard(question, fastRandom(seed), effort);
}
