import { clipped, fill, glow, inked, oval, rounded, stroke, type Brush } from './brush';
import { BRASS, CREAM, INK } from './palette';
import { SKINS, type Mark, type Traits } from './traits';

/** The width of a portrait's ink line, in its box of 200. */
export const LINE = 3.2;

const EYES = [83, 117];
const EYE_LEVEL = 101;
const BLUSH = '#e5533a';
const LIPS = '#b3262a';

const HEADS = {
  square: 'M61 84C58 42 142 42 139 84L138 118Q135 140 116 148Q100 153 84 148Q65 140 62 118Z',
  slender: 'M62 86C58 44 142 44 138 86C140 120 120 146 100 149C80 146 60 120 62 86Z',
};

const BROWS = {
  grin: 'M72 89Q82 81 93 87M107 87Q118 81 128 89',
  smirk: 'M72 88L93 91M107 87Q118 77 129 85',
  scowl: 'M71 84L94 93M106 93L129 84',
};

const MOUSTACHE =
  'M100 122Q88 116 80 124Q73 128 67 121Q68 136 84 133Q95 132 100 127Q105 132 116 133Q132 136 133 121Q127 128 120 124Q112 116 100 122Z';
const FULL_BEARD =
  'M60 104Q54 146 76 166L82 161Q88 176 100 184Q112 176 118 161L124 166Q146 146 140 104Q134 124 118 123H82Q66 124 60 104Z';

function paintHead(brush: Brush, traits: Traits): void {
  const [lit, shaded] = SKINS[traits.skin];
  const head = HEADS[traits.face];
  for (const x of [59, 141]) inked(brush, oval(x, 105, 7, 10), shaded, LINE);
  fill(brush, head, lit);
  clipped(brush, head, () => {
    fill(brush, 'M122 40Q136 112 104 152H150V40Z', `${shaded}99`);
    if (traits.hat !== 'none') fill(brush, 'M50 60H150V94Q100 76 50 94Z', `${shaded}99`);
    for (const x of [76, 124]) glow(brush, x, 118, 14, BLUSH, 0.33);
    if (traits.beard === 'stubble') fill(brush, 'M55 108Q76 130 100 121Q124 130 145 108V160H55Z', '#1c110b40');
  });
  stroke(brush, head, INK, LINE);
}

function paintEyes(brush: Brush, { face, mood }: Traits): void {
  for (const x of EYES) {
    const lid = `M${x - 10} ${EYE_LEVEL + 1}Q${x} ${EYE_LEVEL - 12} ${x + 10} ${EYE_LEVEL + 1}`;
    const eye = `${lid}Q${x} ${EYE_LEVEL + 8} ${x - 10} ${EYE_LEVEL + 1}Z`;
    inked(brush, eye, '#ffffff', 1.6);
    clipped(brush, eye, () => {
      fill(brush, oval(x + 1, EYE_LEVEL - 0.5, 5), '#4a2a14');
      fill(brush, oval(x + 1, EYE_LEVEL - 0.5, 2.8), INK);
      fill(brush, oval(x + 2.8, EYE_LEVEL - 2.4, 1.5), '#ffffff');
    });
    stroke(brush, lid, INK, 2.8);
  }
  if (face === 'slender') stroke(brush, 'M74 101l-5 -4M126 101l5 -4', INK, 2.8);
  stroke(brush, BROWS[mood], INK, face === 'slender' ? 3 : 5);
}

function paintMouth(brush: Brush, { face, mood }: Traits): void {
  const slender = face === 'slender';
  if (mood === 'grin') {
    const mouth = 'M85 129Q100 133 116 127Q113 142 100 141Q89 141 85 129Z';
    fill(brush, mouth, '#ffffff');
    if (!slender) fill(brush, rounded(103, 131, 5.5, 7, 1), BRASS);
    stroke(brush, mouth, slender ? LIPS : INK, slender ? 3.4 : 2.4);
    return;
  }
  const line = mood === 'smirk' ? 'M88 133Q103 138 115 128' : 'M88 137Q100 130 113 137';
  if (slender) stroke(brush, line, LIPS, 6);
  stroke(brush, line, INK, slender ? 1.6 : 3);
}

const MARK_PAINTERS: Readonly<Record<Mark, (brush: Brush, traits: Traits) => void>> = {
  eyepatch(brush) {
    stroke(brush, 'M66 76L139 104', INK, 3);
    fill(brush, 'M104 92Q118 90 131 97Q130 115 116 114Q104 111 104 92Z', INK);
    stroke(brush, 'M110 98q5 -2 10 0', '#ffffff44', 2);
  },
  scar: (brush) => stroke(brush, 'M71 108L81 124M71 116l7 -4M75 122l7 -4', '#8a2f22', 2),
  earring(brush) {
    stroke(brush, oval(57, 121, 7), INK, 6);
    stroke(brush, oval(57, 121, 7), '#ffd34e', 3);
  },
  freckles(brush) {
    for (const x of [73, 79, 85, 115, 121, 127]) fill(brush, oval(x, x % 4 === 1 ? 113 : 117, 1.4), '#7a3a1c99');
  },
  spectacles(brush) {
    for (const x of EYES) {
      fill(brush, oval(x, EYE_LEVEL, 13), '#ffffff2a');
      stroke(brush, oval(x, EYE_LEVEL, 13), INK, 4);
      stroke(brush, oval(x, EYE_LEVEL, 13), BRASS, 2);
    }
    stroke(brush, 'M96 99q4 -3 8 0', INK, 2.5);
  },
  warpaint: (brush) => stroke(brush, 'M68 113l16 2M70 120l13 1M132 113l-16 2M130 120l-13 1', CREAM, 3),
};

export function paintFace(brush: Brush, traits: Traits): void {
  const { beard, hair, face } = traits;
  paintHead(brush, traits);
  if (beard === 'full') {
    inked(brush, FULL_BEARD, hair, LINE);
    stroke(brush, 'M72 136q2 12 8 18M92 150q0 12 4 20M108 150q0 12 -4 20M128 136q-2 12 -8 18', '#00000044', 2);
  }
  if (beard === 'goatee') inked(brush, 'M88 144Q100 140 112 144Q110 162 100 171Q90 162 88 144Z', hair, LINE);
  paintEyes(brush, traits);
  paintMouth(brush, traits);
  if (beard !== 'none' && beard !== 'stubble') inked(brush, MOUSTACHE, hair, 2.4);
  stroke(brush, face === 'slender' ? 'M102 107l4 10q-5 4 -10 1' : 'M101 101q2 8 8 15q-6 7 -16 2', INK, 2.4);
  for (const mark of traits.marks) MARK_PAINTERS[mark](brush, traits);
}
