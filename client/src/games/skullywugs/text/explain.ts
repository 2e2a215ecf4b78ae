import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Action } from '@three-skulls/shared/games/skullywugs/types';
import { nameOf, type Roster } from '../../../kit';
import { inProse } from '../cards/phrases';
import { t } from '../words';

export function explain({ action, reason }: Advice<Action>, company: Roster): string {
  const move = t(`text.hint.${action.type}`, {
    ...('card' in action && { card: inProse(action.card) }),
    ...('ship' in action && { ship: inProse(action.ship) }),
    ...('target' in action && { target: nameOf(action.target, company) }),
  });
  return t(reason.kind === 'only-move' ? 'text.hint.onlyMove' : 'text.hint.winShare', { ...reason.figures, move });
}
