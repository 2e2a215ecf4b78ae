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
}

export interface SessionProps {
  readonly session: TableSession;
}

function sessionOf(connection: TableConnection): TableSession {
  const { table, personId } = connection;
  return { connection, table, me: table.people.find(({ id }) => id === personId), isHost: table.hostId === personId };
}

/** Renders again whenever anything at the table changes. */
export function useSession(connection: TableConnection): TableSession {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => connection.on('change', () => setChanges((changes) => changes + 1)), [connection]);
  return sessionOf(connection);
}
