import type { Seat } from '@three-skulls/shared/engine/game';
import * as kit from '../../../kit';
import { t } from '../words';

/** The one hand that belongs to no player is Graybeard's, and it comes last. */
function withGraybeard({ seat, names }: kit.Roster): kit.Roster {
  return { seat, names: [...names, t('graybeard')] };
}

export function nameOf(seat: Seat, roster: kit.Roster): string {
  return kit.nameOf(seat, withGraybeard(roster));
}

export function captionOf(seat: Seat, roster: kit.Roster): string {
  return kit.captionOf(seat, withGraybeard(roster));
}

export function about(seat: Seat, roster: kit.Roster): kit.Values {
  return kit.about(seat, withGraybeard(roster));
}

export function versus(seat: Seat, target: Seat, roster: kit.Roster): kit.Values {
  return kit.versus(seat, target, withGraybeard(roster));
}
