import type { Seat } from '@three-skulls/shared/engine/game';
import * as kit from '../../../kit';
import { t } from '../words';

type Namer = (seat: Seat, company: kit.Company) => string;

/** The one hand that belongs to no player is Graybeard's, and it comes last. */
function withGraybeard(name: Namer): Namer {
  return (seat, company) => (seat < company.names.length ? name(seat, company) : t('graybeard'));
}

export const nameOf: Namer = withGraybeard(kit.nameOf);
export const subjectOf: Namer = withGraybeard(kit.subjectOf);
export const mentionOf: Namer = withGraybeard(kit.mentionOf);
