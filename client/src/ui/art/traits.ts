import { itemAt } from '@three-skulls/shared/engine/lists';
import { seededRandom } from './brush';

/** Lit, then shaded. */
export const SKINS = {
  pale: ['#fbdcc2', '#e0ab8c'],
  fair: ['#f6c9a0', '#d99a6c'],
  tan: ['#dfa271', '#b57445'],
  brown: ['#ad7045', '#82492a'],
  dark: ['#7d4b2f', '#58331e'],
} as const;

export type Mark = 'eyepatch' | 'scar' | 'earring' | 'freckles' | 'spectacles' | 'warpaint';

/** What a pirate looks like. Colours are `#rrggbb`. */
export interface Traits {
  readonly skin: keyof typeof SKINS;
  readonly hair: string;
  readonly hairstyle: 'bald' | 'short' | 'long' | 'braids' | 'curls';
  readonly face: 'square' | 'slender';
  readonly beard: 'none' | 'stubble' | 'moustache' | 'goatee' | 'full';
  readonly hat: 'none' | 'tricorn' | 'bicorn' | 'bandana' | 'headband' | 'cap' | 'crown';
  readonly coat: string;
  /** The colour of a bandana, headband, cap or plume. */
  readonly cloth: string;
  readonly mood: 'grin' | 'smirk' | 'scowl';
  readonly marks: readonly Mark[];
}

const HAIR = ['#b5431c', '#2a1c14', '#d9d4c8', '#5a3218', '#dba53c', '#2f2638', '#7a2a1a'];
const COATS = ['#a82a22', '#1f5f86', '#2c6e49', '#5d3486', '#33333f', '#b0701c'];
const CLOTHS = ['#1f8fac', '#d23a26', '#e0a52a', '#8a4fb8', '#2f9a63'];
const MARKS: readonly (readonly Mark[])[] = [
  ['earring'],
  ['eyepatch', 'earring'],
  ['eyepatch'],
  ['scar', 'earring'],
  ['freckles'],
  ['spectacles'],
];

/** The pirate that a person's `look` stands for. */
export function traitsOf(look: number): Traits {
  const random = seededRandom(look);
  const oneOf = <const Choice>(choices: readonly Choice[]): Choice =>
    itemAt(choices, Math.floor(random() * choices.length));
  const face = oneOf(['square', 'slender']);
  return {
    face,
    skin: oneOf(['pale', 'fair', 'tan', 'brown', 'dark']),
    hair: oneOf(HAIR),
    hairstyle: face === 'square' ? oneOf(['short', 'short', 'long', 'bald']) : oneOf(['long', 'braids', 'curls']),
    beard: face === 'square' ? oneOf(['stubble', 'moustache', 'goatee', 'full', 'full']) : 'none',
    hat: oneOf(['tricorn', 'tricorn', 'bicorn', 'bandana', 'bandana', 'headband', 'cap']),
    coat: oneOf(COATS),
    cloth: oneOf(CLOTHS),
    mood: oneOf(['grin', 'grin', 'smirk']),
    marks: oneOf(MARKS),
  };
}
