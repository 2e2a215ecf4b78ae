/** Something that whoever runs the program can put right. Its message is all that they are shown: no stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** The `code` that Node, SQLite and PostgreSQL put on their errors. */
export function codeOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return '';
  // The SQLite driver gives all its errors the same `code`.
  if ('sqliteCodeName' in error) return String(error.sqliteCodeName);
  return 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has a code and an empty message.
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  return String(message) || codeOf(error);
}
