import agility from 'glyph:acrobatic';
import strength from 'glyph:biceps';
import move from 'glyph:boot-prints';
import intelligence from 'glyph:brain';
import goal from 'glyph:chest';
import destiny from 'glyph:compass';
import ranged from 'glyph:crossed-pistols';
import melee from 'glyph:crossed-sabres';
import disengage from 'glyph:dodging';
import escape from 'glyph:exit-door';
import threat from 'glyph:hazard-sign';
import guide from 'glyph:help';
import health from 'glyph:hearts';
import jump from 'glyph:jump-across';
import points from 'glyph:pirate-flag';
import enemies from 'glyph:pirate-skull';
import push from 'glyph:push';
import defence from 'glyph:round-shield';
import skill from 'glyph:round-star';
import initiative from 'glyph:sands-of-time';
import sight from 'glyph:semi-closed-eye';
import insult from 'glyph:shouting';
import items from 'glyph:swap-bag';
import map from 'glyph:treasure-map';
import coin from 'glyph:two-coins';

export const ICONS = {
  move,
  disengage,
  melee,
  ranged,
  jump,
  push,
  insult,
  items,
  skill,
  destiny,
  escape,
  health,
  initiative,
  strength,
  agility,
  intelligence,
  defence,
  coin,
  goal,
  threat,
  sight,
  map,
  guide,
  enemies,
  points,
};
