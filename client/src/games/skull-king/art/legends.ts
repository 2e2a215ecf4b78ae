import { range } from '@three-skulls/shared/engine/lists';
import crownedSkull from 'glyph:crowned-skull';
import mermaid from 'glyph:mermaid';
import shell from 'glyph:scallop';
import starfish from 'glyph:sea-star';
import { BONE, BRASS, CREAM, GOLD, INK } from '../../../kit';
import { LINE, paintFace, paintFrontHair, paintGlyph, SKINS, type Traits } from '../../../kit/art';
import { clipped, fill, glow, inked, linear, oval, sparkle, stroke, type Brush } from '../../../kit/brush';
import { poseForBust } from './crew';
import type { Look } from './frame';

const ROYAL_RED = ['#c22c26', '#4a0a0c'];
const BEARD = ['#3a3644', '#0c0a10'];
const EMBER = '#ff5a1e';
const SCALES = ['#8ff0d8', '#1aa6a0', '#0b5a72'];
const CORAL = ['#ffc2d8', '#d9589a'];

/** Head and shoulders in a box of 200, like any other bust. */
export function paintSkullKing(brush: Brush): void {
  const skull = 'M60 84C54 40 146 40 140 84Q146 108 134 118Q124 121 124 134Q100 144 76 134Q76 121 66 118Q54 108 60 84Z';
  const beard = 'M62 104Q44 150 66 176L74 166Q78 190 90 200L100 190L110 200Q122 190 126 166L134 176Q156 150 138 104Z';
  const crown = 'M56 72L42 18L68 42L78 8L100 36L122 8L132 42L158 18L144 72Q100 56 56 72Z';
  for (const collar of ['M76 160L22 92Q20 140 46 172Z', 'M124 160L178 92Q180 140 154 172Z']) {
    inked(brush, collar, linear(brush, [0, 90, 0, 180], ROYAL_RED), 7);
    stroke(brush, collar, BRASS, 2.5);
  }
  inked(brush, 'M2 230Q4 166 54 157H146Q196 166 198 230Z', linear(brush, [0, 150, 0, 240], ROYAL_RED), LINE);
  for (const x of [30, 170]) {
    for (const tassel of range(6)) inked(brush, oval(x - 17 + tassel * 7, 180, 3.5, 11), BRASS, 2);
    inked(brush, oval(x, 168, 24, 9), linear(brush, [0, 156, 0, 182], GOLD), LINE);
  }
  inked(brush, beard, linear(brush, [0, 110, 0, 200], BEARD), LINE);
  stroke(brush, 'M68 134q-4 14 0 26M86 158q0 14 4 26M114 158q0 14 -4 26M132 134q4 14 0 26', '#ffffff30', 2);
  inked(brush, 'M78 132H122L119 148Q100 157 81 148Z', linear(brush, [0, 120, 0, 160], BONE), LINE);
  inked(brush, skull, linear(brush, [70, 60, 140, 150], BONE), LINE);
  fill(brush, 'M104 127h8v11l-8 1Z', BRASS);
  stroke(brush, 'M86 126v20M95 128v21M104 128v21M113 126v21M124 74l-6 6l3 5', INK, 2);
  fill(brush, 'M66 84L95 94Q95 110 80 109Q64 106 66 84ZM134 84L105 94Q105 110 120 109Q136 106 134 84Z', INK);
  fill(brush, 'M100 106L108 122L100 119L92 122Z', INK);
  for (const x of [82, 118]) {
    glow(brush, x, 99, 17, EMBER);
    fill(brush, oval(x, 99, 3.6), '#ffe9a3');
  }
  inked(brush, crown, linear(brush, [70, 8, 120, 90], GOLD), LINE);
  for (const x of [72, 100, 128]) inked(brush, oval(x, x === 100 ? 50 : 56, x === 100 ? 7 : 5), '#d8352a', 2);
  sparkle(brush, 156, 20, 12);
}

const SIREN: Traits = {
  skin: 'fair',
  hair: '#e2502c',
  hairstyle: 'long',
  face: 'slender',
  beard: 'none',
  hat: 'none',
  coat: INK,
  cloth: INK,
  mood: 'smirk',
  marks: [],
};

function paintMermaid(brush: Brush): void {
  const tail = 'M150 230Q204 200 188 128Q160 118 158 84Q184 92 194 110Q202 84 228 78Q230 114 206 130Q232 200 190 250Z';
  const hair =
    'M100 38Q46 38 44 96Q44 120 24 132Q8 150 22 172Q26 158 36 158Q22 190 50 200H150Q176 186 164 160Q176 160 178 170Q186 144 168 130Q154 118 156 96Q154 38 100 38Z';
  const shoulders = 'M38 230Q38 174 66 168Q86 164 87 150V130H113V150Q114 164 134 168Q162 174 162 230Z';
  brush.translate(-18, -8);
  poseForBust(brush);
  fill(brush, tail, linear(brush, [0, 80, 0, 230], SCALES));
  clipped(brush, tail, () => {
    for (const row of range(9))
      stroke(brush, `M${160 + (row % 2) * 5} ${134 + row * 11}${'q5 9 10 0'.repeat(6)}`, '#0b5a72', 1.5);
  });
  stroke(brush, tail, INK, LINE);
  inked(brush, hair, SIREN.hair, LINE);
  stroke(brush, 'M52 110q-2 22 -20 32M58 140q-14 24 -10 44M148 112q2 18 16 28M144 142q12 20 8 40', '#00000038', 2);
  inked(brush, shoulders, linear(brush, [0, 180, 0, 146], SKINS[SIREN.skin]), LINE);
  for (const pearl of range(9)) inked(brush, oval(76 + pearl * 6, 180 - (pearl - 4) ** 2, 3.6), CREAM, 1.5);
  for (const x of [78, 122]) paintGlyph(brush, shell, { x, y: 198, size: 44, ramp: CORAL });
  paintFace(brush, SIREN);
  paintFrontHair(brush, SIREN);
  paintGlyph(brush, starfish, { x: 134, y: 60, size: 42, rotation: 0.3, ramp: GOLD });
  for (const [x, y, radius] of [
    [172, 50, 7],
    [188, 34, 4],
    [166, 26, 3],
  ] as const) {
    stroke(brush, oval(x, y, radius), '#ffffffbb', 1.5);
  }
}

export const LEGEND_LOOKS: Readonly<Record<'skull-king' | 'mermaid', Look>> = {
  'skull-king': {
    colours: ['#b98a2f', '#1c110b'],
    sky: ['#12060a', '#5a1012', '#e0852a'],
    symbol: crownedSkull,
    paintScene(brush) {
      poseForBust(brush);
      paintSkullKing(brush);
    },
  },
  mermaid: {
    colours: ['#22b5b0', '#0a4f5e'],
    sky: ['#7fe0dc', '#1a93ac', '#0a3a5e'],
    symbol: mermaid,
    paintScene: paintMermaid,
  },
};
