import type { Result } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { TextContext } from '../../kit/contract';
import { aboutAll } from '../../kit/naming';
import { t } from '../words';

/** Who won, in a few words. */
export function describeWinners({ winners }: Result, { names, seat }: Pick<TextContext, 'names' | 'seat'>): string {
  const [first, ...others] = winners;
  if (first === undefined) return t('results.nobody');
  if (others.length === 0)
    return first === seat ? t('results.youWin') : t('results.wins', { name: itemAt(names, first) });
  return t('results.share', aboutAll(winners, { names, seat }));
}
