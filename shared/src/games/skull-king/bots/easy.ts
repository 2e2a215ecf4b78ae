import type { Question } from '../../../engine/bots';
import { bestBy } from '../../../engine/lists';
import { chance, pick, type Random } from '../../../engine/random';
import { kitFor, RUNG } from './pieces';
import type { Action, SkullKingTypes } from '../types';
import { normal, outlookOf, stakesNothing } from './normal';

/** A beginner counts on every character and on any number this high. */
const LOOKS_HIGH = 12;
const CARELESS = 0.15;

/**
 * Plays like a beginner. It bids by counting its good-looking cards whatever the size of the table, plays its biggest
 * card until it has its tricks and then its smallest, never looks at the trick, and now and then is careless.
 */
export function easy(question: Question<SkullKingTypes>, random: Random): Action {
  const { table, me } = outlookOf(question);
  const { pieceOf } = kitFor(table.variant, table.cards);
  const actions = question.actions.filter(stakesNothing);
  switch (table.phase.name) {
    case 'bidding': {
      const hopes = me.hand.filter(({ rank, rung }) => rank >= LOOKS_HIGH || rung >= RUNG.strongMermaid).length;
      return bestBy(actions, (action) => Number(action.type === 'bid' && action.bid === hopes));
    }
    case 'playing': {
      if (chance(CARELESS, random)) return pick(question.actions, random);
      const direction = me.won < me.bid ? 1 : -1;
      return bestBy(actions, (action) => (action.type === 'play' ? direction * pieceOf(action.card).rung : 0));
    }
    default:
      return normal(question);
  }
}
