const LIST = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy". */
export function formatList(items: readonly string[]): string {
  return LIST.format(items);
}
