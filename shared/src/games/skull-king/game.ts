import { z } from 'zod';
import type { Game } from '../../engine/game';
import { defineGame } from '../../engine/versions';
import { chances } from './bots/chances';
import { easy } from './bots/easy';
import { adviceFrom, hard, model } from './bots/hard';
import { normal, thrifty } from './bots/normal';
import { rulesFor } from './rules';
import type { SkullKingTypes } from './types';
import { EDITION_NAMES } from './editions';
import { DEFAULT_OPTIONS, MAX_CARDS, MAX_ROUNDS, SCHEDULE_NAMES, SCORINGS, type Options } from './variant';

const ownSchedule = z.array(z.int().min(1).max(MAX_CARDS)).min(1).max(MAX_ROUNDS);

/** A switch that is not filled in when it is absent. The schema still says what absence means. */
const unlessGiven = (usual: boolean): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().meta({ default: usual });

const optionsSchema: z.ZodType<Options> = z.strictObject({
  edition: z.enum(EDITION_NAMES).default(DEFAULT_OPTIONS.edition),
  tigress: z.boolean().default(DEFAULT_OPTIONS.tigress),
  loot: z.boolean().default(DEFAULT_OPTIONS.loot),
  kraken: z.boolean().default(DEFAULT_OPTIONS.kraken),
  whale: z.boolean().default(DEFAULT_OPTIONS.whale),
  abilities: z.boolean().default(DEFAULT_OPTIONS.abilities),
  scoring: z.enum(SCORINGS).default(DEFAULT_OPTIONS.scoring),
  graybeard: z.boolean().default(DEFAULT_OPTIONS.graybeard),
  schedule: z.union([z.enum(SCHEDULE_NAMES), ownSchedule]).default('one-to-ten'),
  expansion: unlessGiven(false),
  con: unlessGiven(true),
  plank: unlessGiven(true),
  stingray: unlessGiven(true),
  locker: unlessGiven(true),
  volley: unlessGiven(true),
});

export const skullKing: Game<SkullKingTypes> = defineGame<SkullKingTypes>({
  id: 'skull-king',
  usualMinutes: { from: 20, to: 40 },
  searchMeasure: 'points',
  measures: [{ id: 'bids', heading: 'Bids made' }],
  versions: [
    {
      options: optionsSchema,
      rules: rulesFor,
      bots: () => ({ easy, normal, hard, model, adviceFrom, chances, thrifty }),
    },
  ],
});
