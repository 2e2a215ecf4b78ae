import type { Prop } from '@three-skulls/shared/games/skull-tales/pack/look';
import { BRASS, INK } from '../../../../kit';
import { DARK_STEEL, ellipse, FELT, GHOST_LIGHT, LEATHER, LINEN, SCARLET, STEEL, TIMBER, type Part } from './parts';

export type Held = Prop | 'saw' | 'pan' | 'bow' | 'keg' | 'parrot';

const HEMP = '#e0bd7a';
const GLASS = '#3fae6a';

/** What a hand can hold. Each is gripped at the origin and points up. */
export const HELD: Readonly<Record<Held, readonly Part[]>> = {
  cutlass: [
    ['M-5 -8Q0 -44 -10 -80Q24 -56 7 -8Z', STEEL],
    ['M-11 -9H10Q18 4 4 13', BRASS, 4],
  ],
  rapier: [
    ['M0 -8V-78', STEEL, 3.5],
    ['M-13 -5Q0 -26 13 -5Z', BRASS],
  ],
  dagger: [
    ['M-7 -9Q-8 -30 0 -48Q8 -30 7 -9Z', STEEL],
    ['M-10 -9H10', BRASS, 4],
  ],
  axe: [
    ['M0 18V-64', TIMBER, 6],
    ['M-9 -58Q12 -56 22 -74Q44 -48 22 -24Q12 -42 -9 -42Z', STEEL],
  ],
  hammer: [
    ['M0 18V-50', TIMBER, 7],
    ['M-26 -78h52v34h-52Z', DARK_STEEL],
    ['M-16 -77v32M16 -77v32', BRASS, 3],
  ],
  harpoon: [
    ['M0 62V-56', TIMBER, 5],
    ['M0 -88L15 -52L4 -58V-44H-4V-58L-15 -52Z', STEEL],
  ],
  pistol: [
    ['M-10 -8V-44', STEEL, 7],
    ['M11 8Q-4 6 -5 -8V-24', TIMBER, 9],
    ['M-12 -6l-6 5', BRASS, 4],
  ],
  musket: [
    ['M-2 -20V-78M-6 -72v-20', STEEL, 4],
    ['M-5 -50H5V12L15 42H-5Z', TIMBER],
  ],
  blunderbuss: [
    ['M-6 -14H6V10L15 34H-6Z', TIMBER],
    ['M-6 -10Q-5 -42 -20 -58H20Q5 -42 6 -10Z', BRASS],
    [ellipse(0, -58, 20, 5), FELT],
  ],
  bomb: [
    ['M4 -40q2 -12 12 -14', HEMP, 4],
    [ellipse(0, -21, 21), FELT],
    ['M-12 -24q2 -8 9 -9', STEEL, 3],
    ['M18 -70l4 9l10 -2l-6 9l6 8l-11 -2l-5 8l-2 -10l-9 -4l10 -5Z', '#ffc22e'],
  ],
  hook: [
    ['M0 50V-50', TIMBER, 6],
    ['M0 -48V-66C0 -94 34 -94 32 -62l-7 -7', STEEL, 6],
  ],
  rope: [[`M-6 30Q8 14 0 0T0 -34${ellipse(0, -48, 28, 13)}`, HEMP, 5]],
  anchor: [
    ['M0 20V-68M-15 -14H15M-31 -46Q-26 -70 0 -72Q26 -70 31 -46', DARK_STEEL, 10],
    ['M-38 -32l-3 -22l20 7ZM38 -32l3 -22l-20 7Z', STEEL],
  ],
  bottle: [
    ['M-4 10V-10Q-13 -14 -13 -22V-46H13V-22Q13 -14 4 -10V10Z', GLASS],
    ['M-13 -38h26v13h-26Z', LINEN],
  ],
  bandage: [
    ['M-9 12Q0 -10 9 12', LEATHER, 4],
    ['M-18 10H18L24 40H-24Z', LEATHER],
    ['M0 18v14M-7 25h14', LINEN, 5],
  ],
  spyglass: [
    ['M-5 12L-10 -48H10L5 12Z', BRASS],
    ['M-7 -14L-9 -34H9L7 -14Z', LEATHER],
  ],
  shield: [
    [ellipse(0, 0, 33), STEEL],
    [ellipse(0, 0, 26), TIMBER],
    [ellipse(0, 0, 11), BRASS],
  ],
  armour: [
    ['M-24 -26L0 -32L24 -26V4Q24 26 0 38Q-24 26 -24 4Z', STEEL],
    ['M0 -24V28M-16 -6H16', SCARLET, 5],
  ],
  boots: [['M-10 0H10V24Q28 26 28 38H-10Z', TIMBER]],
  fiddle: [
    ['M0 -12V8C18 8 16 22 10 27C26 38 18 58 0 58C-18 58 -26 38 -10 27C-16 22 -18 8 0 8Z', '#c8672a'],
    ['M0 -18V44', FELT, 3],
  ],
  ladle: [
    ['M0 14V-48', STEEL, 5],
    ['M-3 -62H33Q33 -38 15 -38T-3 -62Z', STEEL],
  ],
  bone: [['M-4 8C-18 20 0 26 0 17C0 26 18 20 4 8V-34C18 -46 0 -52 0 -43C0 -52 -18 -46 -4 -34Z', LINEN]],
  claw: [['M0 6C-32 -4 -30 -44 -6 -62Q-12 -36 0 -26Q12 -34 10 -52C32 -34 28 -2 0 6Z', SCARLET]],
  charm: [
    ['M0 76Q-5 10 0 -40C-24 -48 -22 -80 2 -82', TIMBER, 5],
    [ellipse(4, -60, 13), GHOST_LIGHT],
  ],
  saw: [['M-6 -8V-62H8l6 9l-4 3l6 8l-4 3l6 8l-4 3l6 8l-4 3l4 9Z', STEEL]],
  pan: [
    ['M0 8V-20', FELT, 6],
    [ellipse(0, -36, 20), DARK_STEEL],
    [ellipse(0, -36, 13), FELT],
  ],
  bow: [['M0 8V-60', HEMP, 3]],
  keg: [
    ['M-18 -4Q-30 -30 -18 -56H18Q30 -30 18 -4Z', TIMBER],
    ['M-21 -17H21M-21 -43H21', DARK_STEEL, 3],
  ],
  parrot: [
    ['M-9 -12L-14 26L2 -6Z', '#2a8fd5'],
    ['M6 -46q18 -2 12 14l-12 -2Z', BRASS],
    ['M-10 -6Q-16 -24 -8 -44Q0 -56 10 -44Q16 -18 2 -6Z', SCARLET],
    [ellipse(3, -41, 1), INK],
  ],
};
