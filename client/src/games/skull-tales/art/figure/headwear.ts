import { BRASS } from '../../../../kit';
import type { Traits } from '../../../../kit/art';
import { DARK_STEEL, ellipse, FELT, LEATHER, LINEN, SCARLET, STEEL, type Part } from './parts';

const OILSKIN = '#e8b62c';

/** The hats that only Skull Tales has, in a portrait's box of 200. */
export const HEADWEAR = {
  plumed: ({ coat }) => [
    ['M92 46Q60 -22 -6 14Q14 14 8 30Q30 22 28 42Q48 32 52 54Z', LINEN],
    ['M62 70Q58 22 104 22Q136 22 138 62Z', coat],
    ['M8 92Q40 54 110 56Q160 54 186 26Q186 72 130 78Q70 74 8 92Z', coat],
  ],
  beret: ({ cloth }) => [
    ['M120 52Q130 6 178 0Q172 30 134 58Z', SCARLET],
    ['M60 82Q14 70 38 44Q80 14 140 44Q156 62 140 78Q100 62 60 82Z', cloth],
  ],
  hood: ({ coat }) => [
    ['M46 158Q26 70 62 36Q90 10 158 8Q140 24 146 44Q174 90 154 158L124 150Q150 96 100 68Q50 96 76 150Z', coat],
  ],
  slouch: ({ cloth }) => [
    ['M64 68L72 22Q100 34 128 22L136 68Z', LEATHER],
    ['M68 56H132', cloth, 8],
    ['M4 84Q40 56 100 62Q160 56 196 84Q100 76 4 84Z', LEATHER, 6],
  ],
  stovepipe: ({ cloth }) => [
    ['M68 66L60 6H140L132 66Z', FELT],
    ['M70 52H130', cloth, 9],
    ['M44 62Q100 78 156 62', FELT, 9],
  ],
  toque: () => [
    ['M66 56C22 44 40 -4 72 8C80 -22 124 -22 130 8C164 -4 178 44 134 56Z', '#ffffff'],
    ['M62 80L64 50Q100 40 136 50L138 80Q100 66 62 80Z', LINEN],
  ],
  horns: () => [
    ['M66 68Q14 60 28 0Q40 36 76 42ZM134 68Q186 60 172 0Q160 36 124 42Z', LINEN],
    ['M58 80C54 18 146 18 142 80Q100 64 58 80Z', DARK_STEEL],
    ['M60 78Q100 62 140 78M100 36V68', BRASS, 6],
  ],
  morion: () => [
    ['M82 40Q100 -24 118 40Z', SCARLET],
    ['M60 74C58 12 142 12 140 74Z', STEEL],
    ['M20 48Q52 72 100 62Q148 72 180 48Q164 90 100 78Q36 90 20 48Z', DARK_STEEL],
  ],
  turban: ({ cloth }) => [
    ['M58 88C14 50 60 8 100 8C140 8 186 50 142 88Q100 62 58 88Z', LINEN],
    ['M52 62Q90 56 128 20M148 62Q122 58 100 44', cloth, 7],
    ['M100 48Q82 20 100 -4Q118 20 100 48Z', BRASS],
  ],
  witch: ({ coat }) => [
    ['M62 66Q78 20 92 -8Q124 -34 162 4Q132 -6 122 8L140 66Z', coat],
    ['M70 54Q100 46 134 54', BRASS, 6],
    ['M14 88Q50 56 100 60Q150 56 186 80Q100 74 14 88Z', coat, 6],
  ],
  ribbons: ({ hair, cloth }) => [
    ['M60 44Q20 20 8 56T-30 70M60 50Q34 56 30 88T-4 118', cloth, 7],
    [ellipse(62, 44, 21) + ellipse(138, 44, 21), hair],
    ['M128 56L176 12', BRASS, 4],
  ],
  souwester: () => [['M62 66C60 20 140 20 138 66Q166 80 172 118Q150 84 100 76Q50 84 28 118Q34 80 62 66Z', OILSKIN]],
  fez: ({ cloth }) => [
    ['M72 62L82 14L126 18L132 64Q100 52 72 62Z', cloth],
    ['M104 15Q146 0 150 44', BRASS, 6],
  ],
  shako: () => [
    [ellipse(100, 10, 11, 18), LINEN],
    ['M64 74L57 20H143L136 74Z', FELT],
    ['M100 32l14 14l-14 16l-14 -16Z', BRASS],
    ['M58 80Q100 66 142 80', FELT, 9],
  ],
  ponytail: ({ hair, cloth }) => [
    ['M92 46C84 -12 14 -6 8 62Q44 20 76 54Z', hair],
    ['M78 52L94 42', cloth, 8],
  ],
} satisfies Record<string, (traits: Traits) => Part[]>;
