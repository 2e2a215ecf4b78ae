import type { Game } from '../../engine/game';
import { botsFor } from './bots';
import { options } from './options';
import { rulesFor } from './rules';
import type { Skullywugs } from './types';

export const skullywugs: Game<Skullywugs> = {
  id: 'skullywugs',
  rulesVersion: 1,
  usualMinutes: { from: 5, to: 15 },
  options,
  rules: (_version, chosen) => rulesFor(chosen),
  bots: (_rules, chosen) => botsFor(chosen),
};
