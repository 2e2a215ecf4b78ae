import { reasonFor } from '@three-skulls/shared/games/skullywugs/reasons';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { nameOf, type Coach } from '../../../kit';
import { inProse } from '../cards/phrases';
import { t } from './words';

export const coach: Coach<Skullywugs> = {
  measure: 'chance',
  name: (action, roster) =>
    t(`choice.${action.type}`, {
      ...('card' in action && { card: inProse(action.card) }),
      ...('ship' in action && { card: inProse(action.ship), context: action.from === 'guard' ? 'guard' : undefined }),
      ...('target' in action && { name: nameOf(action.target, roster) }),
    }),
  why(choice, other, context) {
    const { shared, own } = context.view;
    const reason = own && reasonFor(shared, own, choice, other);
    return (
      reason &&
      t(`why.${reason.code}`, {
        ...('odds' in reason && reason.odds),
        ...('seat' in reason && { name: nameOf(reason.seat, context) }),
      })
    );
  },
  subjectsOf(action, { seat }) {
    switch (action.type) {
      case 'swap':
        return ['draw-pile'];
      case 'pass':
        return ['command-pass'];
      case 'aim':
        return [`card-${action.card}`, `berth-${action.target}`];
      case 'hunt':
        return [`card-${action.card}`, action.from === 'hand' ? `card-${action.ship}` : `berth-${seat}`];
      default:
        return [`card-${action.card}`];
    }
  },
};
