const LIST = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy". */
export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}
