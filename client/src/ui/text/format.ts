const MINUS = '−';

/** With a true minus sign, and never a negative zero. */
export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString('en', { ...digits, signDisplay: 'negative' }).replace('-', MINUS);
}

/** For a share from 0 to 1. It also serves as a CSS length. */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

const LIST = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy". */
export function formatList(items: readonly string[]): string {
  return LIST.format(items);
}

/** For a time in milliseconds since 1970. */
export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString([], { dateStyle: 'medium' });
}

const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "Ann, Bo or Cy". */
export function formatAlternatives(items: readonly string[]): string {
  return ALTERNATIVES.format(items);
}
