import {
  scheduleOf,
  cardsWanted,
  seatRangeOf,
  variantOf,
  type Options,
} from '@three-skulls/shared/games/skull-king/variant';
import { formatSeries } from '../../../kit';
import { t } from './words';

/** What will really be dealt, which at a full table is less than the schedule's name says. */
export function scheduleLabel(options: Pick<Options, 'schedule' | 'expansion'>, seats = 2): string {
  const boxed = { ...options, edition: 'publisher' } as const;
  const { schedule } = options;
  const dealt = scheduleOf(variantOf(boxed, Math.min(seats, seatRangeOf(boxed).max)));
  const isCut = dealt.some((cards, round) => cards !== cardsWanted(schedule)[round]);
  return typeof schedule !== 'string' || (isCut && new Set(dealt).size > 1)
    ? formatSeries(dealt)
    : t(`rules.schedule.${schedule}`, { cards: Math.max(...dealt) });
}
