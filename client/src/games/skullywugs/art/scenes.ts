import type { Card, Ship } from '@three-skulls/shared/games/skullywugs/cards';
import cannon from 'glyph:pirate-cannon';
import map from 'glyph:treasure-map';
import { CREAM, IRON, SAIL, SEA, WOOD } from '../../../kit';
import { paintBlast, paintCannonball, paintGlyph, type CardDesign } from '../../../kit/art';
import {
  fill,
  glow,
  inked,
  linear,
  oval,
  paintAt,
  rounded,
  seededRandom,
  stroke,
  type Brush,
} from '../../../kit/brush';
import { paintBlackSpot, paintFireball, paintGhostShip, paintNuggets, paintSquid } from './figures';
import { paintSkullywugs } from './skullywugs';

/** What shows in a card's window, which is 220 by 196. */
export type Scene = Pick<CardDesign, 'sky' | 'sea' | 'paintSubject' | 'paintForeground'>;

const MIDDLE = { x: 110, y: 106 };
/** The part of the cannon glyph that is its carriage. */
const CARRIAGE = 'M0 405L150 345L215 300L345 250V360L310 430V512H0Z';
const TRAIL = ['#fff3b0', '#ff9a2ecc', '#ff5a2e00'];
const MOONLIGHT = '#f1fff6';

function paintGunDeck(brush: Brush, flipped: boolean): void {
  inked(brush, rounded(-4, 172, 228, 30), linear(brush, [0, 172, 0, 200], WOOD));
  const zones = [{ shape: CARRIAGE, ramp: WOOD }];
  paintGlyph(brush, cannon, { x: flipped ? 124 : 96, y: 114, size: 150, ramp: IRON, zones, flipped });
}

function paintFlyingShot(brush: Brush, x: number, y: number): void {
  fill(brush, `M${x - 6} ${y - 24}L${x - 150} ${y + 30}L${x + 5} ${y + 24}Z`, linear(brush, [x, 0, x - 140, 0], TRAIL));
  glow(brush, x, y, 48, '#ffd060');
  paintCannonball(brush, x, y, 25);
}

function paintBubbles(brush: Brush): void {
  const random = seededRandom(5);
  for (let count = 0; count < 16; count++) {
    const bubble = oval(random() * 220, 24 + random() * 170, 2 + random() * 5);
    fill(brush, bubble, '#ffffff22');
    stroke(brush, bubble, '#ffffff88', 1);
  }
}

function paintMoon(brush: Brush, x: number, y: number): void {
  glow(brush, x, y, 56, MOONLIGHT, 0.6);
  fill(brush, oval(x, y, 19), MOONLIGHT);
}

function paintMap(brush: Brush): void {
  fill(brush, 'M66 60L164 52L170 158L64 162Z', '#8a2a14');
  paintGlyph(brush, map, { ...MIDDLE, size: 150, rotation: -0.08, ramp: SAIL, ink: '#5b2a12' });
}

export const SCENES: Readonly<Record<Exclude<Card, Ship>, Scene>> = {
  'treasure-map': {
    sky: ['#0f4d77', '#2fa7ba', '#f6e6a8'],
    sea: SEA,
    paintSubject: (brush) => glow(brush, MIDDLE.x, MIDDLE.y, 110, CREAM, 0.5),
    paintForeground: paintMap,
  },
  skullywugs: {
    sky: ['#0d1442', '#35479c', '#9cb4e8'],
    sea: ['#2f62a0', '#0b1c44'],
    paintSubject(brush) {
      paintMoon(brush, 184, 52);
      paintAt(brush, { x: 112, y: 112, scale: 1.02, rotation: -0.04 }, paintSkullywugs);
    },
  },
  'black-spot': {
    sky: ['#100c2c', '#33306f', '#7a68a8'],
    paintSubject: (brush) => paintAt(brush, { ...MIDDLE, rotation: -0.1 }, paintBlackSpot),
  },
  cannon: {
    sky: ['#3d1846', '#d2452f', '#ffc565'],
    sea: ['#7a3550', '#2a1233'],
    paintSubject: (brush) => paintBlast(brush, 174, 58, 32),
    paintForeground: (brush) => paintGunDeck(brush, false),
  },
  'double-shot': {
    sky: ['#2a1744', '#a8324a', '#ff9f58'],
    sea: ['#63305a', '#1f1030'],
    paintSubject(brush) {
      paintFlyingShot(brush, 132, 66);
      paintFlyingShot(brush, 164, 124);
    },
  },
  fireball: {
    sky: ['#16091c', '#6e1420', '#f2642a'],
    sea: ['#6b1f22', '#1c0a14'],
    paintSubject: (brush) => paintAt(brush, { x: 150, y: 120, rotation: 0.6 }, paintFireball),
  },
  'slippery-squid': {
    sky: ['#58d6d0', '#14809c', '#0a2a52'],
    paintSubject(brush) {
      paintBubbles(brush);
      paintAt(brush, MIDDLE, paintSquid);
    },
  },
  'ghost-ship': {
    sky: ['#070f24', '#123a4d', '#2f8f86'],
    sea: ['#17595e', '#06182a'],
    paintSubject(brush) {
      paintMoon(brush, 188, 50);
      paintAt(brush, { x: 108, y: 104, rotation: -0.05 }, paintGhostShip);
    },
  },
  'fools-gold': {
    sky: ['#0e3324', '#3f8a48', '#e8f0a0'],
    paintSubject(brush) {
      inked(brush, 'M-4 166Q110 140 224 168V200H-4Z', linear(brush, [0, 150, 0, 200], ['#f4d08a', '#b07c38']));
      paintAt(brush, { x: 110, y: 110 }, paintNuggets);
    },
  },
  'return-fire': {
    sky: ['#0c3a3c', '#3c9a78', '#f4f0b0'],
    sea: ['#2a8a80', '#0a3038'],
    paintSubject: (brush) => paintBlast(brush, 46, 62, 30),
    paintForeground: (brush) => paintGunDeck(brush, true),
  },
};
