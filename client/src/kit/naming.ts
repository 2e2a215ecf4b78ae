import type { Seat, Viewer } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { t } from './words';

/** Who is at the table, by seat, and who is being spoken to. */
export interface Company {
  readonly seat: Viewer;
  readonly names: readonly string[];
}

export function nameOf(seat: Seat, { names }: Company): string {
  return itemAt(names, seat);
}

/** For the start of a sentence: "You" or "Ann". */
export function subjectOf(seat: Seat, company: Company): string {
  return seat === company.seat ? t('you') : nameOf(seat, company);
}

/** For anywhere else in one: "you" or "Ann". */
export function mentionOf(seat: Seat, company: Company): string {
  return seat === company.seat ? t('youAsObject') : nameOf(seat, company);
}

/** "your" or "Ann’s". */
export function possessiveOf(seat: Seat, company: Company): string {
  return seat === company.seat ? t('your') : t('possessive', { name: nameOf(seat, company) });
}
