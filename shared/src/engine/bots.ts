import type { GameTypes, View } from './game';
import { pick, type Random } from './random';
import type { SearchModel, Trial } from './search';

export const BOT_LEVELS = ['random', 'easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot is told. It never sees a state, so it cannot cheat. */
export interface Question<Types extends GameTypes = GameTypes> {
  readonly view: View<Types>;
  readonly actions: readonly Types['action'][];
}

/** One answer to a question, as the search values it. */
export interface Choice<Action = unknown> {
  readonly action: Action;
  /** In the game's own measure. */
  readonly value: number;
  /** How far it falls short of the best that it was tried against. It is 0 within the search's error. */
  readonly behind: number;
  /** The mean of each figure that the game's playouts give. */
  readonly figures: Readonly<Record<string, number>>;
}

/** What Hard would do, and the figures behind it. */
export interface Advice<Action = unknown> {
  readonly action: Action;
  readonly reason: { readonly kind: string; readonly figures: Readonly<Record<string, number>> };
  /** In a hint that was searched: the best few answers, `action` first. */
  readonly choices?: readonly Choice<Action>[];
}

export interface Bots<Types extends GameTypes = GameTypes> {
  easy(question: Question<Types>, random: Random): Types['action'];
  normal(question: Question<Types>, random: Random): Types['action'];
  /** Searches within a budget counted in playouts, so that the same seed gives the same advice. `effort` scales it. */
  hard(question: Question<Types>, random: Random, effort?: number): Advice<Types['action']>;
  /** What Hard and the review search with. `null` for a kind of decision that is not played out. */
  model?(question: Question<Types>, random: Random): SearchModel<Types['action']> | null;
  /** The advice for trials of that model, given the best first. */
  adviceFrom?(question: Question<Types>, trials: readonly Trial<Types['action']>[]): Advice<Types['action']>;
  /** By seat: the chance to win a match that has not ended, by what everyone can see. The review charts it. */
  chances?(shared: Types['shared'], random: Random): number[];
  /** For a person whose clock ran out: Normal's choice, spending nothing optional. */
  thrifty(question: Question<Types>, random: Random): Types['action'];
}

export function chooseAction<Types extends GameTypes>(
  bots: Bots<Types>,
  level: BotLevel,
  question: Question<Types>,
  random: Random,
): Types['action'] {
  switch (level) {
    case 'random':
      return pick(question.actions, random);
    case 'easy':
      return bots.easy(question, random);
    case 'normal':
      return bots.normal(question, random);
    case 'hard':
      return bots.hard(question, random).action;
  }
}
