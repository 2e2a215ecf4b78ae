import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import {
  SCHEDULE_NAMES,
  scheduleOf,
  cardsWanted,
  seatRangeOf,
  SCORINGS,
  variantOf,
  type Options,
} from '@three-skulls/shared/games/skull-king/variant';
import { formatSeries } from '../../../kit';
import { t } from './words';

const PLAIN_OPTIONS = ['tigress', 'loot'] as const;
const BOXED_OPTIONS = ['loot', 'kraken', 'whale', 'abilities', 'graybeard', 'scoring', 'schedule'] as const;

/** Offers only what the chosen edition has. The edition itself has a picker of its own. */
export function optionLabel(path: string, options: Options, value?: string, seats = 2): string | null {
  const offered = EDITIONS[options.edition].extras ? BOXED_OPTIONS : PLAIN_OPTIONS;
  const option = offered.find((name) => name === path);
  if (option === undefined) return null;
  if (value === undefined) return t(`rules.option.${option}`);

  const scoring = SCORINGS.find((name) => name === value);
  if (scoring) return t(`rules.scoring.${scoring}`);
  const schedule = SCHEDULE_NAMES.find((name) => name === value);
  return schedule ? scheduleLabel({ ...options, schedule }, seats) : null;
}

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
