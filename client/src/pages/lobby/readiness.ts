import type { TableInfo } from '@three-skulls/shared/protocol/table';
import { titleOf } from '../parts/game-info';
import { t } from '../words';

/** Why a match cannot start with those who are seated, or `null` if it can. */
export function whyCannotStart({ people, plan }: TableInfo): string | null {
  const seated = people.filter((person) => person.seated).length;
  const { min, max } = plan.seats;
  const game = titleOf(plan.game);
  if (seated < min) return t('lobby.tooFew', { game, count: min - seated });
  return seated > max ? t('lobby.tooMany', { game, max, count: seated - max }) : null;
}
