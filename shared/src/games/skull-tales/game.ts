import type { Game } from '../../engine/game';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal, thrifty } from './bots/normal';
import { optionsSchema } from './options';
import { builtInPack } from './pack/built-in';
import { MOST_PACK_BYTES, readPack } from './pack/read';
import { writePack } from './pack/write';
import { skullTalesRules } from './rules/rules';
import type { SkullTalesTypes } from './types';

export const skullTales: Game<SkullTalesTypes> = {
  id: 'skull-tales',
  rulesVersion: 1,
  usualMinutes: { from: 30, to: 60 },
  options: optionsSchema,
  packs: {
    option: 'pack',
    mostBytes: MOST_PACK_BYTES,
    example: () => writePack(builtInPack()),
    check(text) {
      const reading = readPack(text);
      return reading.ok ? [] : reading.faults;
    },
  },
  rules: (_version, options) => skullTalesRules(options),
  bots: (_rules, { pack }) => ({
    easy: (question, random) => easy(pack, question, random),
    normal: (question, random) => normal(pack, question, random),
    hard: (question, random) => hard(pack, question, random),
    thrifty: (question, random) => thrifty(pack, question, random),
  }),
};
