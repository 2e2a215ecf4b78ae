import { codeOf, messageOf } from '../setup-error';

/** What can be wrong with a store itself, as against a query being wrong. */
export type FaultKind = 'damaged' | 'full' | 'locked' | 'unwritable' | 'unreachable';

/** Hears of each query that failed, whoever made it. */
export type FaultListener = (error: unknown) => void;

/** By the codes of SQLite, PostgreSQL and the system. */
const KINDS: readonly (readonly [FaultKind, RegExp])[] = [
  ['damaged', /^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/],
  ['full', /^(SQLITE_(FULL|IOERR)|53100|ENOSPC|EDQUOT)/],
  ['locked', /^SQLITE_BUSY/],
  ['unwritable', /^(SQLITE_(READONLY|CANTOPEN)|25006|42501)/],
  // PostgreSQL's classes for a failed connection, a lack of resources and a shutdown; then the socket's own.
  [
    'unreachable',
    /^((08|53|57)...|25P03|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/,
  ],
];
/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

export function faultKindOf(error: unknown): FaultKind | null {
  const code = codeOf(error);
  const kind = KINDS.find(([, codes]) => codes.test(code))?.[0];
  return kind ?? (LOST_CONNECTION.test(messageOf(error)) ? 'unreachable' : null);
}

export function isStoreFault(error: unknown): boolean {
  return faultKindOf(error) !== null;
}

/** Damage that one of our own checks has found, under the code that SQLite gives to what it finds. */
export function damage(finding: string): Error {
  return Object.assign(new Error(finding), { code: 'SQLITE_CORRUPT' });
}
