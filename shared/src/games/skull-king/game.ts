import type { Game } from '../../engine/game';
import { defineGame } from '../../engine/versions';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal, thrifty } from './bots/normal';
import { optionsSchema } from './options';
import { rulesFor } from './rules';
import type { SkullKingTypes } from './types';

export const skullKing: Game<SkullKingTypes> = defineGame<SkullKingTypes>({
  id: 'skull-king',
  usualMinutes: { from: 20, to: 40 },
  versions: [{ options: optionsSchema, rules: rulesFor, bots: () => ({ easy, normal, hard, thrifty }) }],
});
