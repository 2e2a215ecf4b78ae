import type { Look } from '@three-skulls/shared/games/skull-tales/pack/look';
import { INK } from '../../../../kit';
import { paintBackHair, paintFace, paintFrontHair, paintHat, type Mark, type Traits } from '../../../../kit/art';
import type { Brush } from '../../../../kit/brush';
import { HEADWEAR } from './headwear';
import { ellipse, GHOST_LIGHT, LINEN, paintParts, type Part } from './parts';

export type Hat = Traits['hat'] | keyof typeof HEADWEAR;

const SKIN_TONES: Readonly<Record<Look['skin'], Traits['skin']>> = {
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
  black: { coat: '#403f52', cloth: '#a82a22' },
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

const SKULL: readonly Part[] = [
  ['M76 128C36 108 52 42 100 42S164 108 124 128V152H76Z', LINEN],
  [`${ellipse(81, 101, 12)}${ellipse(119, 101, 12)}M100 114l-6 12h12ZM78 138H122M89 132v18M100 132v18M111 132v18`, INK],
  [ellipse(83, 102, 5) + ellipse(117, 102, 5), '#ff6a3c'],
];

const SHADE: readonly Part[] = [
  [ellipse(100, 102, 42, 52), INK],
  ['M70 96l26 12q-22 16 -26 -12ZM130 96l-26 12q22 16 26 -12Z', GHOST_LIGHT],
];

export function traitsFrom(look: Look): Traits {
  return {
    ...OUTFITS[look.coat],
    skin: SKIN_TONES[look.skin],
    hair: HAIR_COLOURS[look.colour],
    hairstyle: HAIRSTYLES[look.hair],
    face: look.body === 'woman' ? 'slender' : 'square',
    beard: look.beard,
    hat: 'none',
    mood: MOODS[look.feature],
    marks: MARKS[look.feature],
  };
}

function isOwnHat(hat: Hat): hat is keyof typeof HEADWEAR {
  return hat in HEADWEAR;
}

/** A head and its hat, in a portrait's box of 200. */
export function paintHead(brush: Brush, look: Look, hat: Hat): void {
  const traits = traitsFrom(look);
  paintBackHair(brush, traits);
  if (look.hair === 'bun' && hat === 'none') paintParts(brush, [[ellipse(100, 28, 22), traits.hair]]);
  if (look.body === 'skeleton') paintParts(brush, SKULL);
  else if (look.body === 'wraith') paintParts(brush, SHADE);
  else paintFace(brush, traits);
  if (look.body === 'man' || look.body === 'woman') paintFrontHair(brush, traits);
  if (isOwnHat(hat)) paintParts(brush, HEADWEAR[hat](traits));
  else paintHat(brush, { ...traits, hat });
}
