import type { PersonCard } from '@three-skulls/shared/protocol/people';
import type { PersonInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';

/** A snapshot of the table and of this person's place at it. Every screen of a table is rendered from one. */
export interface TableSession {
  readonly connection: TableConnection;
  readonly table: TableInfo;
  /** Missing for a moment while someone is being removed. */
  readonly me: PersonInfo | undefined;
  readonly isHost: boolean;
  /** An owner on a device of their own. A borrowed one can only play. */
  readonly isOwner: boolean;
  /** Whose device this is, while it is lent to this person. */
  readonly lender: PersonCard | null;
}

export interface SessionProps {
  readonly session: TableSession;
}

function sessionOf(connection: TableConnection): TableSession {
  const { table, personId, devices } = connection;
  const me = table.people.find(({ id }) => id === personId);
  const lender = devices.find(({ current }) => current)?.lender ?? null;
  const isOwner = lender === null && table.owners.some(({ id }) => id === personId);
  return { connection, table, me, isHost: table.hostId === personId, isOwner, lender };
}

/** Renders again whenever anything at the table changes. */
export function useSession(connection: TableConnection): TableSession {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => connection.on('change', () => setChanges((changes) => changes + 1)), [connection]);
  return sessionOf(connection);
}
