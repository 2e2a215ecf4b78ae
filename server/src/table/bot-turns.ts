import { randomInt } from 'node:crypto';
import { chooseAction, type Advice, type BotLevel, type Question } from '@three-skulls/shared/engine/bots';
import type { Seat } from '@three-skulls/shared/engine/game';
import { fastRandom } from '@three-skulls/shared/engine/random';
import type { BotPool } from '../bots/pool';
import { guardGame, type LiveMatch } from './live-match';

const BOT_SEEDS = 2 ** 31;

function questionFor(live: LiveMatch, seat: Seat): Question {
  return { view: { shared: live.shared, own: live.owns[seat] }, actions: live.match.prompts[seat]?.actions ?? [] };
}

/** Hard's advice from a worker, or `null` if none can give it now. */
export function askHard(pool: BotPool, live: LiveMatch, seat: Seat): Promise<Advice | null> {
  const { game, rulesVersion, options } = live.info;
  return pool.advise({ game, rulesVersion, options, question: questionFor(live, seat), seed: randomInt(BOT_SEEDS) });
}

/** Only Hard is slow enough to need a worker. Without one it plays as Normal. */
export async function botAction(pool: BotPool, live: LiveMatch, seat: Seat, level: BotLevel): Promise<unknown> {
  const question = questionFor(live, seat);
  const advice = level === 'hard' && question.actions.length > 1 ? await askHard(pool, live, seat) : null;
  if (advice) return advice.action;
  const random = fastRandom(randomInt(BOT_SEEDS));
  const quickLevel = level === 'hard' ? 'normal' : level;
  return guardGame({ seat, bot: level }, () => chooseAction(live.ruleset.bots, quickLevel, question, random));
}

export function timeoutAction(live: LiveMatch, seat: Seat): unknown {
  const interrupt = live.interrupts[seat];
  if (interrupt) return interrupt.pass;
  const random = fastRandom(randomInt(BOT_SEEDS));
  return guardGame({ seat, bot: 'thrifty' }, () => live.ruleset.bots.thrifty(questionFor(live, seat), random));
}
