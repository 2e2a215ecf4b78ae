import type { Game } from '../../engine/game';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal, thrifty } from './bots/normal';
import { optionsSchema } from './options';
import { rulesFor } from './rules';
import type { SkullKingTypes } from './types';

export const skullKing: Game<SkullKingTypes> = {
  id: 'skull-king',
  rulesVersion: 1,
  usualMinutes: { from: 20, to: 40 },
  options: optionsSchema,
  rules: (_version, options) => rulesFor(options),
  bots: () => ({ easy, normal, hard, thrifty }),
};
