import type { PersonInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import { shownName } from '../../ui/text/names';
import { t } from '../words';

/** What has changed at a table that this person could otherwise miss, in sentences. */
export function describeChanges(before: TableInfo, after: TableInfo, myId: string): string[] {
  const sameMatch = after.phase === 'playing' && before.match?.id === after.match?.id;
  return [
    ...arrivals(before, after, myId),
    hostNews(before, after, myId),
    paceNews(before, after),
    before.phase === 'playing' && after.phase === 'lobby' && t('table.news.abandoned'),
    ...(sameMatch ? [...seatNews(before, after, myId), requestNews(before, after, myId)] : []),
    sameMatch && before.paused === 'host' && after.paused === null && t('table.news.resumed'),
  ].filter((sentence) => sentence !== false);
}

function personAt({ people }: TableInfo, personId: string): PersonInfo | undefined {
  return people.find(({ id }) => id === personId);
}

/** Spectators come and go unannounced: a table may have hundreds. */
function arrivals(before: TableInfo, after: TableInfo, myId: string): string[] {
  return after.people
    .filter(({ id, bot, seated }) => seated && bot === null && id !== myId && !personAt(before, id))
    .map((person) => t('table.news.arrived', { name: shownName(person) }));
}

function hostNews(before: TableInfo, after: TableInfo, myId: string): string | false {
  const host = personAt(after, after.hostId);
  if (!host || before.hostId === host.id) return false;
  return host.id === myId ? t('table.news.hostYou') : t('table.news.host', { name: shownName(host) });
}

function paceNews(before: TableInfo, after: TableInfo): string | false {
  const isSlow = after.settings.pace === 'slow';
  const hasChanged = isSlow !== (before.settings.pace === 'slow');
  return hasChanged && after.phase === 'playing' && t(isSlow ? 'table.news.slow' : 'table.news.live');
}

function seatNews(before: TableInfo, after: TableInfo, myId: string): (string | false)[] {
  return after.seats.map(({ personId, standIn }, seat) => {
    const earlier = before.seats[seat];
    const person = personAt(after, personId);
    if (!earlier || !person) return false;
    if (earlier.personId !== personId) return personId === myId && t('table.news.seatedYou');
    if (earlier.standIn === standIn) return false;
    if (personId === myId) return !standIn && t('table.news.backYou');
    return t(standIn ? 'table.news.standIn' : 'table.news.back', { name: shownName(person) });
  });
}

function requestNews(before: TableInfo, after: TableInfo, myId: string): string | false {
  const wanted = personAt(before, myId)?.wantsSeat ?? null;
  if (wanted === null || personAt(after, myId)?.wantsSeat !== null) return false;
  const seat = after.seats[wanted];
  return (seat?.personId !== myId || seat.resigned) && t('table.news.declined');
}
