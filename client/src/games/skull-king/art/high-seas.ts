import whiteFlag from 'glyph:flying-flag';
import squid from 'glyph:giant-squid';
import whale from 'glyph:sperm-whale';
import sack from 'glyph:swap-bag';
import coins from 'glyph:two-coins';
import flukes from 'glyph:whale-tail';
import { CARD, CREAM, INK, SEA, WOOD, type Ramp } from '../../../kit';
import { paintClouds, paintCoin, paintGlyph, paintShip, paintWaves } from '../../../kit/art';
import { fill, inked, isolated, linear, oval, rounded, sparkle, stroke, type Brush } from '../../../kit/brush';
import type { Look } from './frame';
import { TIGRESS_LOOKS } from './crew';

export const KRAKEN_HIDE: Ramp = ['#ff8a8a', '#c22c5a', '#5a0f3a'];
const STORMY_SEA = ['#1f6a66', '#06201f'];
const WHALE_HIDE = ['#ffffff', '#eef3f8', '#9fb4c8'];
const SPRAY = ['#ffffff', '#8fd8f0'];

export function paintSwell(brush: Brush, y: number, ramp: Ramp): void {
  paintWaves(brush, { y, width: CARD.width, ramp, length: y / 4, offset: y });
}

function paintEscape(brush: Brush): void {
  const flag = 'M150 44Q176 30 196 44Q214 56 232 46L224 76L234 104Q214 116 196 104Q176 92 150 104Z';
  paintClouds(brush, CARD);
  paintSwell(brush, 180, SEA);
  paintShip(brush, { x: 118, y: 156, size: 150, masts: 1, trim: CREAM, flipped: true });
  inked(brush, rounded(146, 36, 6, 160, 3), linear(brush, [146, 0, 152, 0], WOOD), 2.5);
  inked(brush, flag, linear(brush, [150, 0, 234, 0], ['#ffffff', '#d5e0ea', '#ffffff', '#d5e0ea']), 3.5);
  paintSwell(brush, 210, SEA);
}

function paintLoot(brush: Brush): void {
  paintGlyph(brush, sack, { x: 146, y: 130, size: 196, ramp: WOOD, inkWidth: 20 });
  paintCoin(brush, 142, 160, 34);
  for (const [x, y] of [
    [60, 200],
    [36, 224],
    [84, 222],
    [208, 206],
    [180, 228],
    [226, 230],
  ] as const) {
    paintCoin(brush, x, y, 19);
  }
  sparkle(brush, 212, 96, 18);
  sparkle(brush, 54, 146, 14);
}

function paintKraken(brush: Brush): void {
  const arms = [
    'M14 240Q2 170 40 140Q66 120 50 106Q84 112 66 150Q40 184 58 240Z',
    'M196 240Q226 170 200 130Q176 84 214 56Q200 90 222 118Q254 170 238 240Z',
  ];
  const mantle = 'M84 240Q92 190 86 150C64 50 208 50 186 150Q180 190 190 240Z';
  stroke(brush, 'M178 14l-14 22h16l-16 28', '#fff6a8', 4);
  paintSwell(brush, 186, STORMY_SEA);
  for (const shape of [...arms, mantle]) inked(brush, shape, linear(brush, [60, 60, 170, 250], KRAKEN_HIDE), 4);
  for (const [x, y] of [
    [54, 152],
    [44, 174],
    [42, 198],
    [210, 132],
    [218, 156],
    [218, 182],
    [122, 100],
    [146, 94],
    [158, 112],
  ] as const) {
    inked(brush, oval(x, y, 5), '#ffd0c8', 1.5);
  }
  inked(
    brush,
    'M94 140L130 156Q124 176 106 172Q92 164 94 140ZM178 140L142 156Q148 176 166 172Q180 164 178 140Z',
    '#ffe14e',
    3.5,
  );
  for (const x of [112, 160]) fill(brush, oval(x, 160, 3.5, 10), INK);
  isolated(brush, () => {
    brush.rotate(-0.25);
    paintShip(brush, { x: 28, y: 218, size: 66 });
  });
  paintSwell(brush, 216, STORMY_SEA);
}

function paintWhale(brush: Brush): void {
  paintClouds(brush, CARD);
  paintSwell(brush, 170, SEA);
  const zones = [{ shape: rounded(110, 60, 360, 170), ramp: SPRAY }];
  paintGlyph(brush, whale, { x: 126, y: 140, size: 224, rotation: -0.12, ramp: WHALE_HIDE, inkWidth: 18, zones });
  paintSwell(brush, 214, SEA);
}

export const SEA_LOOKS: Readonly<Record<'escape' | 'loot' | 'kraken' | 'whale', Look>> = {
  escape: {
    colours: TIGRESS_LOOKS['tigress-escape'].colours,
    sky: ['#5aa0d8', '#cfe8f6', '#fff6dc'],
    symbol: whiteFlag,
    paintScene: paintEscape,
  },
  loot: {
    colours: ['#b5763a', '#4f2a12'],
    sky: ['#2a160a', '#8a5426', '#e9b949'],
    symbol: coins,
    paintScene: paintLoot,
  },
  kraken: {
    colours: ['#c22c6a', '#4a0c30'],
    sky: ['#06161c', '#1d4a4c', '#6fb59a'],
    symbol: squid,
    paintScene: paintKraken,
  },
  whale: {
    colours: ['#3f6fd0', '#14245e'],
    sky: ['#101c52', '#3f62b8', '#b8d4f6'],
    symbol: flukes,
    paintScene: paintWhale,
  },
};
