import type { Game, GameVersion } from '../../engine/game';
import { defineGame } from '../../engine/versions';
import { chances } from './bots/chances';
import { easy } from './bots/easy';
import { adviceFrom, hard, model } from './bots/hard';
import { normal, thrifty } from './bots/normal';
import { optionsFor } from './options';
import { builtInPack } from './pack/built-in';
import { MAX_PACK_BYTES, readPack } from './pack/read';
import { packShape } from './pack/shape';
import type { Pack } from './pack/types';
import version1Pack from './pack/version-1.json' with { type: 'json' };
import { writePack } from './pack/write';
import { skullTalesRules } from './rules/rules';
import type { SkullTalesTypes } from './types';

export const skullTales: Game<SkullTalesTypes> = defineGame({
  id: 'skull-tales',
  usualMinutes: { from: 30, to: 60 },
  versions: [versionWith(1, firstPack), versionWith(2, builtInPack)],
  standingQuestions: [
    { id: 'boost', choices: ['wisely', 'never'], covers: ({ type }) => type === 'boost' },
    { id: 'rescue', choices: ['wisely', 'always', 'never'], covers: ({ type }) => type === 'rescue' },
    { id: 'coin', choices: ['wisely', 'always', 'never'], covers: ({ type }) => type === 'pay-coin' },
  ],
  packs: {
    option: 'pack',
    mostBytes: MAX_PACK_BYTES,
    example: () => writePack(builtInPack()),
    check(text) {
      const reading = readPack(text);
      return reading.ok ? [] : reading.faults.map(({ line, message }) => ({ line, message }));
    },
  },
});

let parsedFirstPack: Pack | undefined;

function firstPack(): Pack {
  return (parsedFirstPack ??= packShape.parse(version1Pack));
}

/** The same bots serve every version, since the battle in their view names its rules. */
function versionWith(version: number, builtIn: () => Pack): GameVersion<SkullTalesTypes> {
  return {
    options: optionsFor(version, builtIn),
    rules: (options) => skullTalesRules(version, options),
    bots: ({ pack }) => ({
      easy: (question, random) => easy(pack, question, random),
      normal: (question, random) => normal(pack, question, random),
      hard: (question, random, effort) => hard(pack, question, random, effort),
      model: (question, random) => model(pack, question, random),
      adviceFrom: (question, trials) => adviceFrom(pack, question, trials),
      chances: (battle) => chances(pack, battle),
      thrifty: (question, random) => thrifty(pack, question, random),
    }),
  };
}
