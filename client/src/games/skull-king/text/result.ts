import { itemAt } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { Table } from '@three-skulls/shared/games/skull-king/types';
import type { Roster } from '../../../kit';
import { tieBreakNote } from '../phrases';
import { t } from '../words';
import { about } from './naming';

/** Why the match ended as it did. Empty until it has. */
export function describeWin({ variant, history }: Table, roster: Roster): string {
  const { result, wonBy, scores } = standingOf(variant, history);
  if (result === null) return '';
  const winner = itemAt(result.winners, 0);
  const made = scores.filter((round) => itemAt(round, winner).exact).length;
  return tieBreakNote(wonBy) ?? t('text.wonOnPoints', { ...about(winner, roster), made, count: history.length });
}
