import { range } from '@three-skulls/shared/engine/lists';
import crossbones from 'glyph:skull-crossed-bones';
import { clipped, fill, inked, linear, oval, stroke, TURN, type Brush } from './brush';
import { LINE } from './face';
import { stampGlyph } from './glyph';
import { BRASS, CREAM, GOLD, INK } from './palette';
import type { Traits } from './traits';

const FELT = ['#4c4862', '#17141f'];
const LEATHER = ['#8a4a26', '#3a1c0d'];
const STRAND = '#00000038';

/** The hair that falls behind the shoulders. */
export function paintBackHair(brush: Brush, { hair, hairstyle }: Traits): void {
  if (hairstyle === 'long') {
    inked(
      brush,
      'M64 60Q40 84 44 120Q46 142 34 160Q66 176 100 164Q134 176 166 160Q154 142 156 120Q160 84 136 60Z',
      hair,
      LINE,
    );
    stroke(brush, 'M52 112q2 26 -6 44M148 112q-2 26 6 44M62 130q2 16 -2 30M138 130q-2 16 2 30', STRAND, 2);
  }
  if (hairstyle === 'curls') {
    const curls = range(13).map((curl) => {
      const angle = TURN * (0.38 + curl * 0.0617);
      return oval(100 + Math.cos(angle) * 47, 102 + Math.sin(angle) * 52, 17);
    });
    for (const curl of curls) stroke(brush, curl, INK, LINE * 2);
    for (const curl of curls) fill(brush, curl, hair);
    fill(brush, oval(100, 110, 48), hair);
  }
}

export function paintFrontHair(brush: Brush, { hair, hairstyle, cloth }: Traits): void {
  if (hairstyle === 'bald') return;
  if (hairstyle === 'braids') {
    for (const side of [-1, 1]) {
      for (const knot of range(6)) inked(brush, oval(100 + side * (45 + knot), 168 - knot * 12, 8, 9), hair, 2.4);
      inked(brush, oval(100 + side * 45, 178, 6, 4), cloth, 2);
    }
  }
  const crop = 'M59 102Q48 44 100 42Q152 44 141 102L133 80Q118 76 110 66Q92 80 68 79Z';
  const parted = 'M58 110Q46 42 100 42Q154 42 142 110Q136 80 108 66Q94 80 72 84Q62 94 58 110Z';
  inked(brush, hairstyle === 'short' ? crop : parted, hair, LINE);
  stroke(brush, 'M72 62q10 -11 26 -12', '#ffffff38', 3.5);
}

function paintBrimmedHat(brush: Brush, shape: string, felt: readonly string[], badgeY: number): void {
  stroke(brush, shape, INK, 9);
  fill(brush, shape, linear(brush, [0, 18, 0, 84], felt));
  stroke(brush, shape, BRASS, 3.5);
  stampGlyph(brush, crossbones, { x: 100, y: badgeY, size: 30, colour: CREAM });
}

function paintKnot(brush: Brush, cloth: string): void {
  inked(brush, 'M140 76Q158 62 172 68Q164 80 146 82Q164 88 168 106Q148 102 140 82Z', cloth, LINE);
}

const BAND = 'M59 86Q100 68 141 86L139 70Q100 52 61 70Z';

const HAT_PAINTERS: Readonly<Record<Traits['hat'], (brush: Brush, traits: Traits) => void>> = {
  none: () => undefined,
  tricorn(brush, { cloth, face }) {
    inked(brush, BAND, cloth, LINE);
    inked(brush, 'M122 46Q126 14 174 18Q164 24 168 30Q156 30 158 40Q146 38 144 50Z', CREAM, 2.5);
    const shape = 'M20 56Q50 62 62 40Q100 10 138 40Q150 62 180 56Q172 80 134 72Q114 70 100 80Q86 70 66 72Q28 80 20 56Z';
    paintBrimmedHat(brush, shape, face === 'slender' ? LEATHER : FELT, 51);
  },
  bicorn(brush, { cloth }) {
    inked(brush, BAND, cloth, LINE);
    paintBrimmedHat(brush, 'M18 80Q40 66 52 42Q70 17 100 17Q130 17 148 42Q160 66 182 80Q100 58 18 80Z', FELT, 44);
  },
  bandana(brush, { cloth }) {
    const shape = 'M57 88C48 24 152 24 143 88Q100 66 57 88Z';
    paintKnot(brush, cloth);
    fill(brush, shape, cloth);
    clipped(brush, shape, () => {
      for (const dot of range(12))
        fill(brush, oval(60 + (dot % 6) * 17 - (dot < 6 ? 0 : 8), dot < 6 ? 54 : 68, 3), CREAM);
      fill(brush, 'M118 30Q138 56 130 90H150V30Z', '#00000026');
    });
    stroke(brush, shape, INK, LINE);
  },
  headband(brush, { cloth }) {
    paintKnot(brush, cloth);
    inked(brush, BAND, cloth, LINE);
  },
  cap(brush, { cloth }) {
    const shape = 'M61 74Q56 28 108 28Q152 30 164 74Q150 70 140 60V74Z';
    fill(brush, shape, cloth);
    clipped(brush, shape, () => stroke(brush, 'M50 58Q100 36 150 62M60 42Q110 22 164 56', '#fff6dccc', 6));
    stroke(brush, shape, INK, LINE);
    inked(brush, oval(164, 79, 8), CREAM, 2.5);
    inked(brush, BAND, cloth, LINE);
  },
  crown(brush, { cloth }) {
    inked(
      brush,
      'M60 78L50 30L76 50L100 18L124 50L150 30L140 78Q100 64 60 78Z',
      linear(brush, [70, 20, 120, 96], GOLD),
      LINE,
    );
    for (const x of [76, 100, 124]) inked(brush, oval(x, x === 100 ? 56 : 63, 5), cloth, 2);
  },
};

export function paintHat(brush: Brush, traits: Traits): void {
  HAT_PAINTERS[traits.hat](brush, traits);
}
