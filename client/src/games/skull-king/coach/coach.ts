import { heldAs } from '@three-skulls/shared/games/skull-king/cards';
import { reasonFor } from '@three-skulls/shared/games/skull-king/reasons';
import type { Action, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { formatPercent, type Coach, type Roster } from '../../../kit';
import { cardName } from '../phrases';
import { optionOf } from '../table/moves';
import { about, nameOf } from '../text/naming';
import { t } from './words';

export const coach: Coach<SkullKingTypes> = {
  measure: 'points',
  name,
  why(choice, other, context) {
    const { shared, own } = context.view;
    const reason = own && reasonFor(shared, own, choice, other);
    if (reason === null) return null;
    return t(`why.${reason.code}`, {
      ...('count' in reason && { count: reason.count, context: reason.count === 0 ? 'none' : undefined }),
      ...('points' in reason && { points: reason.points }),
      ...('seat' in reason && { name: nameOf(reason.seat, context) }),
      ...('made' in reason && { made: formatPercent(reason.made / 100), than: formatPercent(reason.than / 100) }),
    });
  },
  subjectsOf: (action) => ['card' in action ? `card-${heldAs(action.card)}` : `option-${optionOf(action)}`],
};

function name(action: Action, roster: Roster): string {
  switch (action.type) {
    case 'bid':
      return t(action.cannonball ? 'choice.cannonball' : 'choice.bid', { bid: action.bid });
    case 'play':
      return t(action.loot ? 'choice.playWithLoot' : 'choice.play', {
        card: cardName(action.card),
        count: action.loot,
      });
    case 'choose-leader':
      if (action.leader === roster.seat) return t('choice.keepLead');
      return t('choice.giveLead', { name: nameOf(action.leader, roster) });
    case 'plank':
      return t('choice.plank', about(action.victim, roster));
    case 'mark':
      return action.victim === null ? t('choice.markNobody') : t('choice.mark', about(action.victim, roster));
    case 'discard':
      return t('choice.discard', { card: cardName(action.card) });
    case 'wager':
      return t(action.points > 0 ? 'choice.wager' : 'choice.noWager', { points: action.points });
    case 'change-bid':
      return t('choice.changeBid', { bid: action.bid });
  }
}
