import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { t } from '../words';

/** Who is at the table, and who is being spoken to. */
export interface Company {
  readonly seat: Viewer;
  readonly names: readonly string[];
}

/** The one hand that belongs to no player is Graybeard's. */
export function nameOf(seat: Seat, { names }: Company): string {
  return names[seat] ?? t('graybeard');
}

/** For the start of a sentence. */
export function subjectOf(seat: Seat, company: Company): string {
  return seat === company.seat ? t('you') : nameOf(seat, company);
}

/** For anywhere else in one. */
export function mentionOf(seat: Seat, company: Company): string {
  return seat === company.seat ? t('youAsObject') : nameOf(seat, company);
}
