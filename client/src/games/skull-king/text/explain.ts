import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Action } from '@three-skulls/shared/games/skull-king/types';
import { formatNumber, type Roster } from '../../../kit';
import { cardName } from '../phrases';
import { nameOf } from './naming';
import { t } from '../words';

export function explain({ action, reason }: Advice<Action>, roster: Roster): string {
  const { made, points, deals } = reason.figures;
  const grounds =
    made === undefined || points === undefined || deals === undefined
      ? t('text.hint.forced')
      : t('text.hint.figures', { percent: Math.round(made * 100), points: formatNumber(Math.round(points)), deals });
  return `${suggest(action, roster)} ${grounds}`;
}

function suggest(action: Action, roster: Roster): string {
  switch (action.type) {
    case 'bid':
      return t(action.cannonball ? 'text.hint.cannonballBid' : 'text.hint.bid', { bid: action.bid });
    case 'play':
      return t(action.loot ? 'text.hint.playWithLoot' : 'text.hint.play', {
        card: cardName(action.card),
        count: action.loot ?? 0,
      });
    case 'choose-leader':
      return action.leader === roster.seat
        ? t('text.hint.keepLead')
        : t('text.hint.leader', { name: nameOf(action.leader, roster) });
    case 'discard':
      return t('text.hint.discard', { card: cardName(action.card) });
    case 'wager':
      return t(action.points > 0 ? 'text.hint.wager' : 'text.hint.noWager', { points: action.points });
    case 'change-bid':
      return t('text.hint.changeBid', { bid: action.bid });
  }
}
