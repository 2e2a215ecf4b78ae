import type { SeasonInfo } from '@three-skulls/shared/protocol/records';
import { formatNumber } from '../../../ui/text/format';
import { locale } from '../../../ui/text/locale';
import { t } from '../words';

/** The opening season has no name of its own, so it is called one in the reader's language. */
export function seasonName({ name, number }: SeasonInfo): string {
  return number === 0 ? t('standings.league.opening') : name;
}

/** When it ran. Empty for an opening season that is still running. */
export function seasonSpan({ startedAt, endedAt }: SeasonInfo): string[] {
  const days = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' });
  if (startedAt !== null && endedAt !== null) return [days.formatRange(new Date(startedAt), new Date(endedAt))];
  if (startedAt !== null) return [t('standings.league.since', { day: days.format(new Date(startedAt)) })];
  return endedAt === null ? [] : [t('standings.league.until', { day: days.format(new Date(endedAt)) })];
}

export function formatPoints(points: number): string {
  return formatNumber(points, 1);
}
