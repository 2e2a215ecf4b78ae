import { ENEMIES } from './own/enemies';
import { GEAR } from './own/gear';
import { LEGACY } from './own/legacy';
import { PIRATES } from './own/pirates';
import { RAID } from './own/raid';
import { SCORE } from './own/score';
import { SKILLS } from './own/skills';
import { describeFault, readPack } from './read';
import type { Pack } from './types';

const HEAD = `# A Skull Tales content pack for Three Skulls. docs/packs.md explains every field.
format: 1
name: Three Skulls
`;

/** Our own cards and maps, as the file that a host would write. It is kept in modules because the rules read no files. */
export const BUILT_IN_TEXT = [HEAD, SKILLS, PIRATES, GEAR, ENEMIES, '\nscenarios:', RAID, LEGACY, SCORE].join('');

let pack: Pack | null = null;

/** Read on first use, so that a program which never plays this game does not wait for it. */
export function builtInPack(): Pack {
  if (pack) return pack;
  const reading = readPack(BUILT_IN_TEXT);
  if (!reading.ok) throw new Error(reading.faults.map(describeFault).join('\n'));
  return (pack = reading.pack);
}
