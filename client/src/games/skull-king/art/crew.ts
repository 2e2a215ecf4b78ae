import type { NamedPirate } from '@three-skulls/shared/games/skull-king/cards';
import exchange from 'glyph:card-exchange';
import sabres from 'glyph:crossed-sabres';
import whiteFlag from 'glyph:flying-flag';
import dice from 'glyph:rolling-dices';
import scales from 'glyph:scales';
import wheel from 'glyph:ship-wheel';
import spyglass from 'glyph:spyglass';
import tiger from 'glyph:tiger-head';
import { BRASS, CREAM, GOLD, NAVY } from '../../../kit';
import { paintBust, paintGlyph, portraitPicture, stampGlyph, type Picture, type Traits } from '../../../kit/art';
import { inked, isolated, oval, type Brush } from '../../../kit/brush';
import type { Look } from './frame';

const STEEL = ['#ffffff', '#c3cfdb', '#6b7a8a'];
const TIGER_FUR = ['#ffd07a', '#f08a1e', '#b8480e'];

/** Transforms the brush so that a bust, painted in a box of 200, fills a card down to the name. */
export function poseForBust(brush: Brush): void {
  brush.translate(25, 22);
  brush.scale(1.14, 1.14);
}

export function paintPortrait(brush: Brush, traits: Traits): void {
  isolated(brush, () => {
    poseForBust(brush);
    paintBust(brush, traits);
  });
}

/** A named Pirate wears a badge, whose glyph stands for the ability. */
export function pirate(traits: Traits, badge?: string): Look {
  return {
    colours: ['#d9432f', '#6a130c'],
    sky: ['#7a1410', '#e2542c', '#ffb24a'],
    symbol: sabres,
    paintScene(brush) {
      paintGlyph(brush, sabres, { x: 139, y: 150, size: 230, ramp: STEEL, inkWidth: 14 });
      paintPortrait(brush, traits);
      if (badge === undefined) return;
      inked(brush, oval(51, 150, 35), BRASS, 3);
      inked(brush, oval(51, 150, 30), NAVY, 2);
      stampGlyph(brush, badge, { x: 51, y: 150, size: 44, colour: CREAM });
    },
  };
}

export const BUCCANEER: Traits = {
  skin: 'tan',
  hair: '#2a1c14',
  hairstyle: 'long',
  face: 'square',
  beard: 'full',
  hat: 'bicorn',
  coat: '#1f3f66',
  cloth: '#d23a26',
  mood: 'grin',
  marks: ['eyepatch', 'earring'],
};
export const CORSAIR: Traits = { ...BUCCANEER, face: 'slender', beard: 'none', hat: 'tricorn', marks: ['earring'] };

export const PIRATE_LOOKS: Readonly<Record<'pirate' | NamedPirate, Look>> = {
  pirate: pirate(BUCCANEER),
  'pirate-rosie': pirate({ ...CORSAIR, skin: 'pale', hair: '#c8481c', coat: '#2c6e49', marks: ['freckles'] }, wheel),
  'pirate-bendt': pirate(
    { ...BUCCANEER, skin: 'fair', beard: 'goatee', hat: 'bandana', cloth: '#1f8fac', mood: 'smirk', marks: ['scar'] },
    exchange,
  ),
  'pirate-rascal': pirate(
    { ...BUCCANEER, skin: 'brown', beard: 'moustache', hat: 'tricorn', coat: '#5d3486', marks: ['earring'] },
    dice,
  ),
  'pirate-juanita': pirate(
    { ...CORSAIR, hairstyle: 'braids', hat: 'headband', cloth: '#2f9a63', mood: 'smirk' },
    spyglass,
  ),
  'pirate-harry': pirate(
    { ...BUCCANEER, skin: 'fair', hair: '#dba53c', hairstyle: 'bald', hat: 'cap', coat: '#33333f', marks: [] },
    scales,
  ),
};

const TIGRESS: Traits = {
  ...CORSAIR,
  skin: 'dark',
  hairstyle: 'curls',
  hat: 'headband',
  coat: '#c8620e',
  cloth: '#f08a1e',
  mood: 'smirk',
  marks: ['warpaint', 'earring'],
};

const UNDECLARED: Look = {
  colours: ['#f0901e', '#7a3406'],
  sky: ['#12331f', '#3d6a2a', '#e0a52a'],
  symbol: tiger,
  paintScene(brush) {
    paintGlyph(brush, tiger, { x: 168, y: 92, size: 160, ramp: TIGER_FUR, inkWidth: 30 });
    paintGlyph(brush, whiteFlag, { x: 44, y: 176, size: 110, rotation: -0.4, ramp: [CREAM, CREAM], inkWidth: 18 });
    paintGlyph(brush, sabres, { x: 206, y: 204, size: 76, ramp: GOLD });
    brush.translate(12, 62);
    brush.scale(0.78, 0.78);
    paintPortrait(brush, TIGRESS);
  },
};

/** Once declared, she flies the pennant of the card that she counts as. */
export const TIGRESS_LOOKS: Readonly<Record<'tigress' | 'tigress-pirate' | 'tigress-escape', Look>> = {
  tigress: UNDECLARED,
  'tigress-pirate': { ...UNDECLARED, colours: PIRATE_LOOKS.pirate.colours, symbol: sabres },
  'tigress-escape': { ...UNDECLARED, colours: ['#7fa9c9', '#2b4a66'], symbol: whiteFlag },
};

export const GRAYBEARD_PORTRAIT: Picture = portraitPicture(
  { ...BUCCANEER, skin: 'pale', hair: '#d5dde2', hat: 'tricorn', coat: '#5b6a7a', cloth: '#7dbdb2', mood: 'scowl' },
  '#5f8f94',
);
