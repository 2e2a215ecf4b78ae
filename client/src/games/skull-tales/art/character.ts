import type { Look } from '@three-skulls/shared/games/skull-tales/pack/look';
import crab from 'glyph:crab';
import ghost from 'glyph:floating-ghost';
import dog from 'glyph:sitting-dog';
import skeleton from 'glyph:skeleton';
import { BONE, BRASS, type Ramp } from '../../../kit';
import { paintBust, paintGlyph, type Mark, type Traits } from '../../../kit/art';
import { inked, isolated, oval, stroke, type Brush } from '../../../kit/brush';

const SKINS: Readonly<Record<Look['skin'], Traits['skin']>> = {
  pale: 'pale',
  tan: 'fair',
  olive: 'tan',
  brown: 'brown',
  dark: 'dark',
};

const HAIRSTYLES: Readonly<Record<Look['hair'], Traits['hairstyle']>> = {
  none: 'bald',
  short: 'short',
  long: 'long',
  braids: 'braids',
  curls: 'curls',
  bun: 'short',
};

const HAIR_COLOURS: Readonly<Record<Look['colour'], string>> = {
  black: '#2a2130',
  brown: '#5a3218',
  red: '#b5431c',
  blond: '#dba53c',
  grey: '#98948e',
  white: '#ebe6da',
};

const HATS: Readonly<Record<Look['hat'], Traits['hat']>> = {
  none: 'none',
  tricorn: 'tricorn',
  bicorne: 'bicorn',
  bandana: 'bandana',
  plumed: 'tricorn',
  cap: 'cap',
  hood: 'none',
};

/** Each coat, and the cloth of the bandana or cap that goes with it. */
const OUTFITS: Readonly<Record<Look['coat'], Pick<Traits, 'coat' | 'cloth'>>> = {
  red: { coat: '#b52a22', cloth: '#e0a52a' },
  orange: { coat: '#cf6a1e', cloth: '#1f8fac' },
  gold: { coat: '#c9971f', cloth: '#8a4fb8' },
  green: { coat: '#2c6e49', cloth: '#d23a26' },
  teal: { coat: '#1d8582', cloth: '#ee7d2c' },
  blue: { coat: '#1f5f96', cloth: '#d23a26' },
  purple: { coat: '#5d3486', cloth: '#2f9a63' },
  brown: { coat: '#77492a', cloth: '#1f8fac' },
  black: { coat: '#33333f', cloth: '#a82a22' },
  white: { coat: '#e4dcc8', cloth: '#2a62b0' },
};

const MARKS: Readonly<Record<Look['feature'], readonly Mark[]>> = {
  none: [],
  eyepatch: ['eyepatch'],
  scar: ['scar'],
  earring: ['earring'],
  spectacles: ['spectacles'],
  tattoo: ['warpaint'],
};

const MOODS: Readonly<Record<Look['feature'], Traits['mood']>> = {
  none: 'grin',
  eyepatch: 'smirk',
  scar: 'scowl',
  earring: 'grin',
  spectacles: 'smirk',
  tattoo: 'scowl',
};

const CREATURES: Readonly<Partial<Record<Look['body'], { readonly glyph: string; readonly ramp: Ramp }>>> = {
  dog: { glyph: dog, ramp: ['#ffc98a', '#d9742b', '#7d3812'] },
  skeleton: { glyph: skeleton, ramp: BONE },
  beast: { glyph: crab, ramp: ['#ffb08a', '#e0512d', '#7e1d12'] },
  wraith: { glyph: ghost, ramp: ['#f0fffb', '#8fe3d4', '#3d7d92'] },
};

const HOOD = 'M38 168Q22 20 100 16Q178 20 162 168L132 150Q146 70 100 58Q54 70 68 150Z';
const PLUME = 'M78 44Q64 2 14 14Q30 20 24 30Q42 26 40 40Q56 34 58 50Z';

function traitsFrom(look: Look): Traits {
  return {
    ...OUTFITS[look.coat],
    skin: SKINS[look.skin],
    hair: HAIR_COLOURS[look.colour],
    hairstyle: HAIRSTYLES[look.hair],
    face: look.body === 'woman' ? 'slender' : 'square',
    beard: look.beard,
    hat: HATS[look.hat],
    mood: MOODS[look.feature],
    marks: MARKS[look.feature],
  };
}

/** Paints a character from its description in a pack, in a box of 200 with no background. */
export function paintCharacter(brush: Brush, look: Look): void {
  const creature = CREATURES[look.body];
  if (creature !== undefined) {
    paintGlyph(brush, creature.glyph, { x: 100, y: 104, size: 158, ramp: creature.ramp });
    return;
  }
  const traits = traitsFrom(look);
  if (look.hair === 'bun') inked(brush, oval(100, 36, 21, 18), traits.hair, 3);
  if (look.hat === 'plumed') inked(brush, PLUME, traits.cloth, 3);
  isolated(brush, () => paintBust(brush, traits));
  if (look.hat === 'hood') {
    inked(brush, HOOD, traits.coat, 3);
    stroke(brush, 'M68 150Q54 70 100 58Q146 70 132 150', BRASS, 2);
  }
}
