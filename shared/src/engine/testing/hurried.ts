import type { BotLevel } from '../bots';
import type { Game } from '../game';
import { simulate } from '../simulation';

interface Contest {
  readonly rivals?: readonly BotLevel[];
  readonly options?: object;
  readonly games: number;
  /** The share of a full search that Hard makes. */
  readonly effort: number;
}

/** Seeded matches in which Hard thinks briefly, as it does on a busy server. It is the first seat of the report. */
export function hurriedHard(game: Game, { rivals = ['normal'], options = {}, games, effort }: Contest) {
  const hurried: Game = {
    ...game,
    bots(rules, parsed) {
      const bots = game.bots(rules, parsed);
      return { ...bots, hard: (question, random) => bots.hard(question, random, effort) };
    },
  };
  return simulate(
    { game: hurried, options: game.options.parse(options), seats: ['hard', ...rivals], games, seed: 'hurried' },
    { now: () => 0, onMatch() {} },
  );
}
