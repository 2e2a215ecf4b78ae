import { pick, type Random } from '@three-skulls/shared/engine/random';
import type { TableConnection } from '../../client/src/connection';
import { Waiter } from './contender';

/** Answers a player's prompts at random, until the match ends or `isEnough` holds. */
export async function playAtRandom(
  player: TableConnection,
  random: Random,
  isEnough = (): boolean => false,
): Promise<void> {
  const watch = new Waiter();
  const stopWatching = player.on('change', watch.check);
  const isDone = (): boolean => player.result !== null || isEnough();
  while (!isDone()) {
    if (player.prompt) await player.act(player.prompt.id, pick(player.prompt.actions, random));
    await watch.until(() => player.prompt !== null || isDone());
  }
  stopWatching();
}
