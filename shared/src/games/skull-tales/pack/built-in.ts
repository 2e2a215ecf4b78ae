import { ENEMIES } from './own/enemies';
import { GEAR } from './own/gear';
import { LEGACY } from './own/legacy';
import { PIRATES } from './own/pirates';
import { RAID } from './own/raid';
import { SCORE } from './own/score';
import { SKILLS } from './own/skills';
import type { Pack } from './types';

const PACK: Pack = {
  format: 1,
  name: 'Three Skulls',
  skills: SKILLS,
  pirates: PIRATES,
  gear: GEAR,
  enemies: ENEMIES,
  scenarios: [RAID, LEGACY, SCORE],
};

/** The cards and maps of the current rules. A released version keeps its own copy, such as `version-1.json`. */
export function builtInPack(): Pack {
  return PACK;
}
