import type { Advice } from '@three-skulls/shared/engine/bots';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { cardsOf, pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { fieldOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { TalesContext } from '../feed';
import { percent } from './naming';
import { actionLabel } from './offers';
import { t } from '../words';

export function explain({ action, reason: { kind, figures } }: Advice<Action>, context: TalesContext): string {
  const order = orderFor(action, context);
  const share = (name: string): string => percent(figures[name] ?? 0);
  switch (kind) {
    case 'draft':
      return t('text.hint.because.draft', { ...figures, order, wounds: (figures.wounds ?? 0).toFixed(1) });
    case 'scenario':
      return t('text.hint.because.scenario', { order, speed: share('speed'), might: share('might') });
    case 'deploy':
      return t('text.hint.because.deploy', { ...figures, order });
    case 'playouts': {
      const advice = t('text.hint.because.playouts', {
        ...figures,
        order,
        win: share('win'),
        nextBest: share('nextBest'),
      });
      return 'success' in figures ? t('text.hint.because.roll', { advice, success: share('success') }) : advice;
    }
    default:
      return t('text.hint.plain', { order });
  }
}

function orderFor(action: Action, { options: { pack }, view }: TalesContext): string {
  if (action.type === 'draft') return t('text.hint.draft', { name: pirateCard(cardsOf(pack), action.card).name });
  if (action.type === 'scenario')
    return t('text.hint.scenario', { name: itemAt(pack.scenarios, action.scenario - 1).name });
  return actionLabel(fieldOf(pack, view.shared), action);
}
