import type { Seat } from '@three-skulls/shared/engine/game';
import * as naming from '../../../kit/naming';
import type { Company } from '../../../kit/naming';
import { t } from '../words';

/** The one hand that belongs to no player is Graybeard's, and it comes last. */
function withGraybeard(name: (seat: Seat, company: Company) => string): typeof name {
  return (seat, company) => (seat < company.names.length ? name(seat, company) : t('graybeard'));
}

export const nameOf: typeof naming.nameOf = withGraybeard(naming.nameOf);
export const subjectOf: typeof naming.subjectOf = withGraybeard(naming.subjectOf);
export const mentionOf: typeof naming.mentionOf = withGraybeard(naming.mentionOf);
