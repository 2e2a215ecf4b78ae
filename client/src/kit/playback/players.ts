import { displayName, type TableInfo } from '@three-skulls/shared/protocol/table';
import type { Player } from '../contract';
import { t } from '../words';

/** Who holds each seat of the table's match. */
export function playersAt({ seats, people }: Pick<TableInfo, 'seats' | 'people'>): Player[] {
  return seats.map(({ personId, ...seat }) => {
    const person = people.find(({ id }) => id === personId);
    if (!person) return { ...seat, name: t('playback.nobody'), look: 0, bot: null, connected: false };
    return { ...seat, name: displayName(person), look: person.look, bot: person.bot, connected: person.connected };
  });
}
