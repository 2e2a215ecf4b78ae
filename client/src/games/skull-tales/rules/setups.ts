import { itemAt } from '@three-skulls/shared/engine/lists';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import { SCENARIO_NUMBERS } from '@three-skulls/shared/games/skull-tales/state';
import type { Setup } from '../../../kit';
import { wordsOf } from '../text/card-words';
import { t } from './words';

export function setups(): Setup[] {
  const fixed = SCENARIO_NUMBERS.map((number) => ({
    id: String(number),
    title: t(`rules.numbered.${number}`, { name: wordsOf(itemAt(builtInPack().scenarios, number - 1)).name }),
    blurb: t('rules.setup.fixed'),
    options: { scenario: number },
  }));
  const title = t('rules.setup.usual');
  return [{ id: 'chosen', title, blurb: t('rules.setup.chosen'), options: { scenario: 'chosen' } }, ...fixed];
}
