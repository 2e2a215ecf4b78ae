import type { SkullTalesOptions, SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { SCENARIO_NUMBERS } from '@three-skulls/shared/games/skull-tales/state';
import type { GamePages } from '../../kit';
import { PackPicker } from './rules/pack-picker';
import { Rules } from './rules/rules';
import { setups } from './rules/setups';
import { wordsOf } from './text/card-words';
import { t } from './rules/words';

export function optionLabel(path: string, { pack }: SkullTalesOptions, value?: string): string | null {
  if (path !== 'scenario') return null;
  if (value === undefined) return t('rules.option.scenario');
  const number = SCENARIO_NUMBERS.find((each) => String(each) === value);
  return number === undefined
    ? t('rules.option.chosen')
    : t(`rules.numbered.${number}`, { name: wordsOf(itemAt(pack.scenarios, number - 1)).name });
}

function standingQuestionLabel(id: string): string | null {
  return id === 'boost' || id === 'rescue' || id === 'coin' ? t(`rules.standing.${id}`) : null;
}

export const pages: GamePages<SkullTalesTypes> = {
  Rules,
  optionLabel,
  standingQuestionLabel,
  Options: PackPicker,
  setups,
};
