import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { CHESTS_TO_WIN } from '@three-skulls/shared/games/skullywugs/cards';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { TextContext } from '../../../kit';
import { t } from '../words';
import { describe } from './describe';

/** Who won the match and why. Empty until it is over. */
export function describeWin(context: TextContext<Skullywugs>): string {
  const { phase, seats } = context.view.shared;
  if (phase.kind !== 'over') return '';
  const becalmed = seats.every(({ chests }) => chests < CHESTS_TO_WIN);
  return describe({ type: 'won', winners: phase.winners, becalmed }, context) ?? '';
}

export function describeChests(seat: Seat, { view }: TextContext<Skullywugs>): string {
  return t('summary.chests', { count: itemAt(view.shared.seats, seat).chests });
}
