import type { PersonInfo } from '@three-skulls/shared/protocol/table';
import type { TableSession } from '../parts/session';
import { t } from '../words';
import { approversAt } from './own-claim';

/** The host answers a request for a seat, and any other regular answers the host's own. */
export function mayAnswerSeatRequest({ connection, table, isHost }: TableSession, asker: PersonInfo): boolean {
  if (asker.wantsSeat === null || asker.id === connection.personId) return false;
  return asker.id === table.hostId ? table.regularIds.includes(connection.personId) : isHost;
}

/** Tells someone who has asked for a seat whose answer they are waiting for. */
export function describeOwnSeatRequest(session: TableSession): string {
  if (!session.isHost) return t('people.request.host');
  return t(approversAt(session).length > 0 ? 'people.request.regular' : 'people.request.nobody');
}
