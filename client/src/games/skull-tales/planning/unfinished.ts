import { isDeed, type Situation } from './offers';
import { GOAL } from '@three-skulls/shared/games/skull-tales/state';
import { attackOffers } from './square-offers';

export type Unfinished = 'escape' | 'goal' | 'attack' | 'idle';

/** The most useful thing that ending the turn now would leave undone. */
export function unfinishedIn(situation: Situation): Unfinished | null {
  const { field, actions } = situation;
  const { turn, gangs } = field.battle;
  if (turn?.kind !== 'pirate' || !actions.some(isDeed)) return null;
  const home = field.board.areas[gangs[turn.seat]?.area ?? -1] ?? [];
  const isAtHome = (square: number): boolean => field.battle.scenario === 2 && home.includes(square);
  if (actions.some(({ type }) => type === 'escape')) return 'escape';
  if (actions.some((action) => action.type === 'pick-up' && action.item === GOAL && !isAtHome(action.from)))
    return 'goal';
  if (actions.some(({ type }) => type === 'melee' || type === 'shoot') || attackOffers(situation).length > 0)
    return 'attack';
  return turn.takenBy.length === 0 || turn.extra === 'bought' ? 'idle' : null;
}
