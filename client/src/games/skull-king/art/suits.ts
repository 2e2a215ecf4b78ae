import type { Suit } from '@three-skulls/shared/games/skull-king/cards';
import chest from 'glyph:locked-chest';
import leaf from 'glyph:monstera-leaf';
import parrot from 'glyph:parrot-head';
import crossbones from 'glyph:skull-crossed-bones';
import map from 'glyph:treasure-map';
import { BRASS, CARD, CREAM, GOLD, INK, SAIL, WOOD, type Ramp } from '../../../kit';
import { paintChest, paintCoin, paintGlyph, paintWaves, stampGlyph } from '../../../kit/art';
import {
  clipped,
  fill,
  glow,
  inked,
  linear,
  oval,
  rounded,
  shadowed,
  sparkle,
  stroke,
  type Brush,
} from '../../../kit/brush';
import type { Look } from './frame';

export const JUNGLE: Ramp = ['#3f9e52', '#0f4425'];
const PLUMAGE = ['#c8f060', '#4cc040', '#1a7a3a'];
const SCARLET = '#d8352a';
const COBALT = '#2377c9';
const SAND = ['#f6d27a', '#b06d1c'];
const NIGHT_SEA = ['#33405a', '#0a0e18'];
const MOONLIGHT = '#e9eef8';

function paintParrot(brush: Brush): void {
  const body =
    'M128 92C128 52 186 48 196 88C202 112 190 128 193 158C196 208 172 246 130 254C104 227 108 172 122 137C128 122 127 107 128 92Z';
  const wing = 'M130 140C162 132 174 172 158 210C148 237 122 262 96 276C94 232 104 160 130 140Z';
  for (const [x, y, rotation] of [
    [228, 40, 3.9],
    [30, 230, 0.9],
    [44, 326, 0.5],
    [236, 200, -0.9],
  ] as const) {
    paintGlyph(brush, leaf, { x, y, rotation, size: 110, ramp: JUNGLE, ink: '#0a2c18', inkWidth: 12 });
  }
  inked(brush, 'M120 236L92 332Q116 322 140 244Z', COBALT, 3.5);
  inked(brush, 'M128 240L120 338Q146 310 154 236Z', SCARLET, 3.5);
  inked(brush, 'M0 268Q130 240 250 238V254Q130 256 0 288Z', linear(brush, [0, 230, 0, 290], WOOD), 3.5);
  fill(brush, body, linear(brush, [190, 60, 120, 250], PLUMAGE));
  clipped(brush, body, () => {
    fill(brush, oval(180, 62, 38, 24), SCARLET);
    glow(brush, 186, 170, 50, '#fff06a');
    stroke(brush, 'M170 160q6 8 12 0M174 182q6 8 12 0M166 204q6 8 12 0', '#1a7a3a', 2.5);
  });
  stroke(brush, body, INK, 4);
  fill(brush, wing, COBALT);
  clipped(brush, wing, () => {
    inked(brush, 'M90 130H180V206q-14 18 -26 2q-12 20 -24 2q-12 20 -24 2q-8 10 -16 4Z', '#ffd23e', 2.5);
    inked(brush, 'M90 130H180V178q-12 16 -24 2q-12 18 -24 2q-12 18 -24 2q-8 10 -18 4Z', '#2c9a42', 2.5);
    stroke(brush, 'M140 222L112 262M122 224L102 262', INK, 2.5);
  });
  stroke(brush, wing, INK, 4);
  inked(brush, oval(172, 93, 17, 19), CREAM, 2.5);
  fill(brush, oval(173, 90, 7), INK);
  fill(brush, oval(175.5, 87.5, 2.2), '#ffffff');
  inked(brush, 'M184 110Q200 112 203 123Q192 133 181 121Z', '#4a3a30', 3);
  inked(
    brush,
    'M187 79C218 76 230 108 209 136C207 119 199 112 184 110Q192 96 187 79Z',
    linear(brush, [190, 70, 220, 150], GOLD),
    3.5,
  );
  for (const x of [150, 159, 172, 181]) inked(brush, oval(x, 247 - (x - 150) / 7, 4.5, 10), BRASS, 2.5);
}

function paintTreasure(brush: Brush): void {
  inked(brush, 'M0 250Q90 216 250 244V350H0Z', linear(brush, [0, 220, 0, 350], SAND), 3);
  glow(brush, 150, 190, 120, '#fffbd8');
  fill(brush, oval(146, 258, 96, 14), '#00000044');
  paintChest(brush, 146, 190, 174);
  for (const [x, y] of [
    [44, 262],
    [74, 272],
    [118, 300],
  ] as const) {
    paintCoin(brush, x, y, 17);
  }
  sparkle(brush, 196, 88, 24);
  sparkle(brush, 140, 60, 13);
  sparkle(brush, 216, 40, 9);
}

function paintMap(brush: Brush): void {
  const sheet = 'M-78 -92L-30 -88L-22 -74L-14 -90L76 -94L80 -20L68 -10L80 -2L76 90L20 86L-74 92L-80 30L-70 22L-80 12Z';
  const island =
    'M-52 -34Q-46 -70 -6 -58Q22 -76 48 -52Q66 -24 50 4Q68 44 38 64Q4 76 -14 54Q-58 62 -54 22Q-68 -6 -52 -34Z';
  sparkle(brush, 204, 42, 16);
  sparkle(brush, 44, 292, 13);
  brush.translate(146, 172);
  brush.rotate(0.12);
  shadowed(brush, { blur: 14, drop: 6 }, () => fill(brush, sheet, linear(brush, [-60, -90, 70, 110], SAIL)));
  clipped(brush, sheet, () => stroke(brush, sheet, '#8a5a2455', 16));
  stroke(brush, sheet, INK, 4);
  stroke(brush, island, '#7dbdb288', 14);
  inked(brush, island, '#e2c078', 2.5);
  inked(brush, 'M0 -20L14 -48L24 -30L31 -41L43 -18Z', '#a5805a', 2.5);
  stroke(brush, 'M14 26L42 52M42 24L14 54', SCARLET, 8);
  brush.setLineDash([3, 9]);
  stroke(brush, 'M-34 -40Q-14 -26 -32 -4Q-48 26 -18 22Q-4 12 10 32', INK, 4);
}

function paintJollyRoger(brush: Brush): void {
  const flag = 'M226 84Q186 64 146 84Q104 104 58 88L74 126L56 150L76 174L54 226Q104 244 146 222Q186 204 226 222Z';
  glow(brush, 150, 140, 150, MOONLIGHT, 0.7);
  fill(brush, oval(158, 118, 88), MOONLIGHT);
  inked(brush, rounded(222, 60, 10, 290, 4), linear(brush, [220, 0, 234, 0], WOOD), 3);
  inked(brush, flag, linear(brush, [50, 0, 226, 0], ['#08080c', '#34343f', '#101016', '#2a2a34', '#08080c']), 4);
  stampGlyph(brush, crossbones, { x: 156, y: 152, size: 108, rotation: -0.1, colour: CREAM });
  paintWaves(brush, { y: 268, width: CARD.width, ramp: NIGHT_SEA });
  paintWaves(brush, { y: 298, width: CARD.width, ramp: NIGHT_SEA, length: 64, offset: 30 });
}

export const SUIT_LOOKS: Readonly<Record<Suit, Look>> = {
  green: {
    colours: ['#43b35f', '#12582b'],
    sky: ['#1c7f48', '#7fd089', '#1d6a3c'],
    symbol: parrot,
    paintScene: paintParrot,
  },
  yellow: {
    colours: ['#f5c531', '#86520a'],
    sky: ['#e59a16', '#ffd84e', '#f2b632'],
    symbol: chest,
    paintScene: paintTreasure,
  },
  purple: {
    colours: ['#a268dc', '#4a2086'],
    sky: ['#4b2390', '#a870e0', '#54289a'],
    symbol: map,
    paintScene: paintMap,
  },
  black: {
    colours: ['#4a4a58', '#0a0a10'],
    sky: ['#07080f', '#232838', '#10131d'],
    symbol: crossbones,
    paintScene: paintJollyRoger,
  },
};
