import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { GamePages } from '../../kit';
import { optionLabel } from './rules/option-label';
import { Rules } from './rules/rules';
import { setups } from './rules/setups';
import { t } from './rules/words';

function standingQuestionLabel(id: string): string | null {
  const card = (['ghost-ship', 'return-fire', 'fools-gold'] as const).find((each) => each === id);
  return card ? t(`rules.standing.${card}`) : null;
}

export const pages: GamePages<Skullywugs> = { Rules, optionLabel, standingQuestionLabel, setups, foldsOptions: true };
