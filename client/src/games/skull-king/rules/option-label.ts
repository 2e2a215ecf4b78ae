import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import { SCHEDULE_NAMES, SCORINGS, type Options } from '@three-skulls/shared/games/skull-king/variant';
import { t } from '../words';

const PLAIN_OPTIONS = ['tigress', 'loot'] as const;
const BOXED_OPTIONS = ['loot', 'kraken', 'whale', 'abilities', 'graybeard', 'scoring', 'schedule'] as const;

/** Offers only what the chosen edition has. The edition itself has a picker of its own. */
export function optionLabel(path: string, options: Options, value?: string): string | null {
  const offered = EDITIONS[options.edition].extras ? BOXED_OPTIONS : PLAIN_OPTIONS;
  const option = offered.find((name) => name === path);
  if (option === undefined) return null;
  if (value === undefined) return t(`rules.option.${option}`);

  const scoring = SCORINGS.find((name) => name === value);
  if (scoring) return t(`rules.scoring.${scoring}`);
  const schedule = SCHEDULE_NAMES.find((name) => name === value);
  return schedule ? t(`rules.schedule.${schedule}`) : null;
}
