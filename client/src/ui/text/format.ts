import { t } from '../words';
import { locale } from './locale';

const MINUS = '−';

/** With a true minus sign, and never a negative zero. */
export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale(), { ...digits, signDisplay: 'negative' }).replace('-', MINUS);
}

/** For a share from 0 to 1. */
export function formatPercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}

/** A share from 0 to 1 as a CSS length. */
export function cssPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "Ann, Bo and Cy". A list is part of a sentence, so it follows the translator's region and not the reader's. */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(t('locale')).format(items);
}

/** For a time in milliseconds since 1970. */
export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

/** "Ann, Bo or Cy". */
export function formatAlternatives(items: readonly string[]): string {
  return new Intl.ListFormat(t('locale'), { type: 'disjunction' }).format(items);
}

/** "Ann, Bo, Cy", for a list that stands alone. */
export function formatSeries(items: readonly (string | number)[]): string {
  return items.join(t('comma'));
}
