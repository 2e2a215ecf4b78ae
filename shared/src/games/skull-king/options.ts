import { z } from 'zod';
import { EDITION_NAMES } from './editions';
import { DEFAULT_OPTIONS, SCHEDULE_NAMES, SCORINGS, type Options } from './variant';

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  edition: z.enum(EDITION_NAMES).default(DEFAULT_OPTIONS.edition),
  tigress: z.boolean().default(DEFAULT_OPTIONS.tigress),
  loot: z.boolean().default(DEFAULT_OPTIONS.loot),
  kraken: z.boolean().default(DEFAULT_OPTIONS.kraken),
  whale: z.boolean().default(DEFAULT_OPTIONS.whale),
  abilities: z.boolean().default(DEFAULT_OPTIONS.abilities),
  scoring: z.enum(SCORINGS).default(DEFAULT_OPTIONS.scoring),
  graybeard: z.boolean().default(DEFAULT_OPTIONS.graybeard),
  schedule: z.enum(SCHEDULE_NAMES).default(DEFAULT_OPTIONS.schedule),
});
