import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Action } from '@three-skulls/shared/games/skull-king/types';
import type { Company } from '../../../kit/naming';
import { figure } from '../../../ui/text/figures';
import { cardName } from '../phrases';
import { nameOf } from './naming';
import { t } from './words';

export function explain({ action, reason }: Advice<Action>, company: Company): string {
  const { made, points, deals } = reason.figures;
  const grounds =
    made === undefined || points === undefined || deals === undefined
      ? t('hint.forced')
      : t('hint.figures', { percent: Math.round(made * 100), points: figure(Math.round(points)), deals });
  return `${suggest(action, company)} ${grounds}`;
}

function suggest(action: Action, company: Company): string {
  switch (action.type) {
    case 'bid':
      return t(action.cannonball ? 'hint.cannonballBid' : 'hint.bid', { bid: action.bid });
    case 'play':
      return t(action.loot ? 'hint.playWithLoot' : 'hint.play', {
        card: cardName(action.card),
        count: action.loot ?? 0,
      });
    case 'choose-leader':
      return action.leader === company.seat
        ? t('hint.keepLead')
        : t('hint.leader', { name: nameOf(action.leader, company) });
    case 'discard':
      return t('hint.discard', { card: cardName(action.card) });
    case 'wager':
      return t(action.points > 0 ? 'hint.wager' : 'hint.noWager', { points: action.points });
    case 'change-bid':
      return t('hint.changeBid', { bid: action.bid });
  }
}
