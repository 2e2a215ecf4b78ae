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

/** Our own cards and maps. They are data, so that no server, worker or page has to parse a file before it can play. */
export function builtInPack(): Pack {
  return PACK;
}
