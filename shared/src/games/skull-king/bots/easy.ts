import type { Question } from '../../../engine/bots';
import { bestBy } from '../../../engine/lists';
import { chance, pick, type Random } from '../../../engine/random';
import { TOP_RANK } from '../cards';
import type { Action, SkullKingTypes } from '../types';
import { normal, outlookOf, stakesNothing } from './normal';
import { STRENGTH } from './ratings';

/** How often a card is played without a thought. */
const CARELESS = 0.15;

/**
 * Plays like a beginner. It bids by counting its characters and high numbers, plays its biggest card
 * until it has its tricks and then its smallest, never looks at the trick, and now and then is careless.
 */
export function easy(question: Question<SkullKingTypes>, random: Random): Action {
  const { table, round, me } = outlookOf(question);
  const actions = question.actions.filter(stakesNothing);
  switch (table.phase.name) {
    case 'bidding': {
      const high = looksHigh(round.players.length);
      const hopes = me.hand.filter(({ rank, strength }) => rank >= high || strength >= STRENGTH.strongMermaid).length;
      return bestBy(actions, (action) => Number(action.type === 'bid' && action.bid === hopes));
    }
    case 'playing': {
      if (chance(CARELESS, random)) return pick(question.actions, random);
      const direction = me.won < me.bid ? 1 : -1;
      return bestBy(actions, (action) => (action.type === 'play' ? direction * round.rate(action.card).strength : 0));
    }
    default:
      return normal(question);
  }
}

/** The lowest number that a beginner counts on: an 8 against one rival, and only a 14 against four or more. */
function looksHigh(hands: number): number {
  return Math.min(TOP_RANK, 4 + 2 * hands);
}
