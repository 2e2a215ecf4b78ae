import type { Prop } from '@three-skulls/shared/games/skull-tales/pack/look';
import anchor from 'glyph:anchor';
import bandage from 'glyph:bandage-roll';
import axe from 'glyph:battered-axe';
import blunderbuss from 'glyph:blunderbuss';
import bottle from 'glyph:brandy-bottle';
import armour from 'glyph:breastplate';
import claw from 'glyph:crab-claw';
import bone from 'glyph:crossed-bones';
import pistol from 'glyph:crossed-pistols';
import hammer from 'glyph:flat-hammer';
import charm from 'glyph:gem-pendant';
import harpoon from 'glyph:harpoon-chain';
import ladle from 'glyph:ladle';
import boots from 'glyph:leather-boot';
import musket from 'glyph:musket';
import rapier from 'glyph:piercing-sword';
import hook from 'glyph:pirate-hook';
import dagger from 'glyph:plain-dagger';
import rope from 'glyph:rope-coil';
import shield from 'glyph:round-shield';
import cutlass from 'glyph:sparkling-sabre';
import spyglass from 'glyph:spyglass';
import bomb from 'glyph:unlit-bomb';
import fiddle from 'glyph:violin';

export const PROP_GLYPHS: Readonly<Record<Prop, string>> = {
  cutlass,
  rapier,
  dagger,
  axe,
  hammer,
  harpoon,
  pistol,
  musket,
  blunderbuss,
  bomb,
  hook,
  rope,
  anchor,
  bottle,
  bandage,
  spyglass,
  shield,
  armour,
  boots,
  fiddle,
  ladle,
  bone,
  claw,
  charm,
};
