import type { Result } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { TextContext } from '../../kit/contract';
import { formatList } from '../../ui/text/format';
import { t } from '../words';

/** Who won, in a few words. */
export function describeWinners({ winners }: Result, { names, seat }: Pick<TextContext, 'names' | 'seat'>): string {
  const [first, ...others] = winners;
  if (first === undefined) return t('results.nobody');
  if (others.length === 0)
    return first === seat ? t('results.youWin') : t('results.wins', { name: itemAt(names, first) });
  const rivals = winners.filter((winner) => winner !== seat).map((winner) => itemAt(names, winner));
  return t('results.share', {
    names: formatList(rivals.length < winners.length ? [t('results.you'), ...rivals] : rivals),
  });
}
