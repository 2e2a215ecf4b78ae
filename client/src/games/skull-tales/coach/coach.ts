import { itemAt } from '@three-skulls/shared/engine/lists';
import { reasonFor, type Reason } from '@three-skulls/shared/games/skull-tales/advice/reasons';
import { cardsOf, pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { fieldOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { formatNumber, formatPercent, type Coach } from '../../../kit';
import type { TalesContext } from '../feed';
import { figureName, formatChance } from '../text/naming';
import { actionLabel } from '../text/offers';
import { wordsOf } from '../text/card-words';
import { t } from './words';

export const coach: Coach<SkullTalesTypes> = {
  measure: 'chance',
  name(action, { options: { pack }, view }) {
    if (action.type === 'draft')
      return t('choice.draft', { name: wordsOf(pirateCard(cardsOf(pack), action.card)).name });
    if (action.type === 'scenario')
      return t('choice.scenario', { name: wordsOf(itemAt(pack.scenarios, action.scenario - 1)).name });
    return actionLabel(fieldOf(pack, view.shared), action);
  },
  why(choice, other, context) {
    const { shared, own } = context.view;
    const reason = own && reasonFor(context.options.pack, { shared, own }, choice, other);
    return reason && sentenceFor(reason, context);
  },
  // The map marks its own squares.
  subjectsOf: () => [],
};

function sentenceFor(reason: Reason, { options: { pack }, view }: TalesContext): string {
  return t(`why.${reason.code}`, {
    ...('figure' in reason && { name: figureName(fieldOf(pack, view.shared), reason.figure) }),
    ...('chance' in reason && { chance: formatChance(reason.chance) }),
    ...('count' in reason && { count: reason.count }),
    ...('wounds' in reason && { wounds: formatNumber(reason.wounds, 1), health: reason.health }),
    ...('speed' in reason && { speed: formatPercent(reason.speed), might: formatPercent(reason.might) }),
  });
}
