import type { Advice } from '@three-skulls/shared/engine/bots';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { findGame } from '@three-skulls/shared/games/registry';
import type { AdviceRequest } from './pool';

/** The entry of a worker thread: Hard's search, away from the event loop that serves the tables. */
export default function advise({ game: id, rulesVersion, options, question, seed }: AdviceRequest): Advice {
  const game = findGame(id);
  if (!game) throw new RangeError(`There is no game called ${id}.`);
  return game.bots(game.rules(rulesVersion, options), options).hard(question, fastRandom(seed));
}
