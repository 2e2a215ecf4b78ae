import type { Seat } from '@three-skulls/shared/engine/game';
import * as kit from '../../../kit';
import { t } from '../words';

type Namer = (seat: Seat, roster: kit.Roster) => string;

/** The one hand that belongs to no player is Graybeard's, and it comes last. */
function withGraybeard(name: Namer): Namer {
  return (seat, roster) => (seat < roster.names.length ? name(seat, roster) : t('graybeard'));
}

export const nameOf: Namer = withGraybeard(kit.nameOf);
export const subjectOf: Namer = withGraybeard(kit.subjectOf);
export const mentionOf: Namer = withGraybeard(kit.mentionOf);
