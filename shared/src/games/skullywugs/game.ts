import type { Game } from '../../engine/game';
import { defineGame } from '../../engine/versions';
import { botsFor } from './bots';
import { options } from './options';
import { rulesFor } from './rules';
import type { Skullywugs } from './types';

export const skullywugs: Game<Skullywugs> = defineGame({
  id: 'skullywugs',
  usualMinutes: { from: 5, to: 15 },
  versions: [{ options, rules: rulesFor, bots: botsFor }],
});
