import { strengthOf, type Ship } from '@three-skulls/shared/games/skullywugs/cards';
import cookie from 'glyph:cookie';
import bucket from 'glyph:empty-wood-bucket-handle';
import fishbone from 'glyph:fishbone';
import spider from 'glyph:hanging-spider';
import moon from 'glyph:moon';
import planks from 'glyph:planks';
import crown from 'glyph:queen-crown';
import serpent from 'glyph:sea-serpent';
import gull from 'glyph:seagull';
import shell from 'glyph:spiral-shell';
import sparrow from 'glyph:sparrow';
import fish from 'glyph:tropical-fish';
import { BRASS, CREAM, INK, IRON, SAIL, SEA, WOOD, type Ramp } from '../../../kit';

interface Weather {
  readonly sky: Ramp;
  readonly sea: Ramp;
}

const NOON: Weather = { sky: ['#2f7fc4', '#8fd3ec', '#fff0c2'], sea: SEA };
const DAWN: Weather = { sky: ['#4a74b8', '#b9b6dc', '#ffd9a8'], sea: ['#4a9ab5', '#16456b'] };
const SQUALL: Weather = { sky: ['#24405e', '#6690ac', '#d5e6e0'], sea: ['#3a7f8f', '#10324a'] };
const NIGHT: Weather = { sky: ['#0c1740', '#2c4c96', '#8fb8e0'], sea: ['#27568c', '#0a1838'] };

const PATCHED: Ramp = ['#f0e0b8', '#d2b783', '#9c7f50'];
const SOOTY: Ramp = ['#6a6878', '#3a3846', '#1e1c28'];
const CRIMSON: Ramp = ['#ff8f78', '#c9402e', '#7a1a14'];
const ROYAL: Ramp = ['#c9a6f2', '#7d4cc0', '#42227a'];
const DRIFTWOOD: Ramp = ['#b8a488', '#7f6a50', '#463524'];
const EBONY: Ramp = ['#6b4a3a', '#3c261e', '#1e120e'];

interface ShipColours extends Weather {
  readonly sails: Ramp;
  readonly hull: Ramp;
  readonly trim: string;
  /** The glyph on her mainsail, and its colour. */
  readonly device: readonly [string, string];
}

export const SHIP_COLOURS: Readonly<Record<Ship, ShipColours>> = {
  'leaky-bucket': { ...NOON, sails: PATCHED, hull: DRIFTWOOD, trim: '#4f7f8f', device: [bucket, INK] },
  'soggy-biscuit': { ...SQUALL, sails: PATCHED, hull: WOOD, trim: '#b0701c', device: [cookie, INK] },
  'barnacle-belle': { ...DAWN, sails: SAIL, hull: DRIFTWOOD, trim: '#d9589a', device: [shell, INK] },
  'rusty-herring': { ...NOON, sails: PATCHED, hull: WOOD, trim: '#b5431c', device: [fishbone, INK] },
  'wobbly-plank': { ...DAWN, sails: PATCHED, hull: WOOD, trim: '#5f8f3f', device: [planks, INK] },
  'salty-widow': { ...DAWN, sails: SOOTY, hull: WOOD, trim: '#5d3486', device: [spider, CREAM] },
  'storm-petrel': { ...SQUALL, sails: SAIL, hull: DRIFTWOOD, trim: '#1f5f86', device: [sparrow, INK] },
  'merry-marlin': { ...NOON, sails: SAIL, hull: WOOD, trim: '#1f9fac', device: [fish, INK] },
  'crimson-gull': { ...NOON, sails: CRIMSON, hull: WOOD, trim: '#a82a22', device: [gull, CREAM] },
  'iron-leviathan': { ...SQUALL, sails: SAIL, hull: IRON, trim: '#1c5a4a', device: [serpent, INK] },
  'thunder-queen': { ...DAWN, sails: ROYAL, hull: EBONY, trim: BRASS, device: [crown, CREAM] },
  'midnight-tempest': { ...NIGHT, sails: SOOTY, hull: EBONY, trim: '#2a8fb5', device: [moon, CREAM] },
};

/** A stronger ship carries more sail. */
export function mastsOf(ship: Ship): 1 | 2 | 3 {
  const strength = strengthOf(ship);
  if (strength === 5) return 3;
  return strength === 4 ? 2 : 1;
}
