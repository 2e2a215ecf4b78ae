import { codeOf, messageOf } from '../setup-error';

const SQLITE_FAULT = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN)/;
/** PostgreSQL's classes for a failed connection, a lack of resources, a shutdown and a standby; then the socket's own. */
const POSTGRES_FAULT =
  /^((08|53|57)...|25006|25P03|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/;
/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether the store itself is full or out of reach, as against a query being wrong. */
export function isStoreFault(error: unknown): boolean {
  const code = codeOf(error);
  return SQLITE_FAULT.test(code) || POSTGRES_FAULT.test(code) || LOST_CONNECTION.test(messageOf(error));
}
