import { itemAt } from '@three-skulls/shared/engine/lists';

/** The evenly spaced colours of a gradient, lightest first. */
export type Ramp = readonly string[];

export const INK = '#1c110b';
export const PARCHMENT = '#f3e0b0';
export const CREAM = '#fff6dc';
export const NAVY = '#10202e';
export const BRASS = '#e9b949';
/** The glow on whatever a hint points at. */
export const ADVICE = '#8fe0a0';
/** By a badge's tone. Its words tell the tones apart too. */
export const BADGE_COLOURS = {
  best: ADVICE,
  equal: '#d5f0c8',
  worse: PARCHMENT,
  played: '#a8dcf5',
  mistake: '#ffa595',
};

export const GOLD: Ramp = ['#fff2b8', BRASS, '#9a6418'];
export const SAIL: Ramp = ['#fffdf2', '#f3e2b8', '#c9a873'];
export const WOOD: Ramp = ['#c98a4b', '#9a5a28', '#4f2a12'];
export const IRON: Ramp = ['#b9c6d2', '#5b6a7a', '#262f3b'];
export const BONE: Ramp = ['#fffdf0', '#eadfc0', '#b3a27a'];
export const SEA: Ramp = ['#2aa3b5', '#0d4a68'];
export const FLAME: Ramp = ['#fffbd8', '#ffb02e', '#e8491d'];

/** A seat's colours and emblem. The emblem tells seats apart for people who cannot tell the colours apart. */
export interface SeatStyle {
  readonly name: string;
  readonly colour: string;
  readonly light: string;
  readonly dark: string;
  /** An SVG path in a box of 24. */
  readonly emblem: string;
}

const EMBLEMS = {
  diamond: 'M12 1L22 12L12 23L2 12Z',
  ring: 'M12 2a10 10 0 1 0 .01 0ZM12 7.5a4.5 4.5 0 1 1-.01 0Z',
  triangle: 'M12 2L23 21H1Z',
  star: 'M12 1l3.2 7.3 7.8.8-5.9 5.3 1.7 7.8-6.8-4-6.8 4 1.7-7.8L1 9.1l7.8-.8Z',
  square: 'M3.5 3.5h17v17h-17Z',
  crescent: 'M16 2a10.5 10.5 0 1 0 6 15A9 9 0 0 1 16 2Z',
  heart: 'M12 22C-6 10 5-3 12 6.5C19-3 30 10 12 22Z',
  cross: 'M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5Z',
  bolt: 'M15 1L3 14h7l-2 9L21 9h-7Z',
};

const SEAT_STYLES: readonly SeatStyle[] = [
  { name: 'red', colour: '#c9402e', light: '#ff8f78', dark: '#6d1a11', emblem: EMBLEMS.diamond },
  { name: 'blue', colour: '#2a8fb5', light: '#86d6f2', dark: '#12455e', emblem: EMBLEMS.ring },
  { name: 'green', colour: '#3f9a5c', light: '#93e0a6', dark: '#184a2a', emblem: EMBLEMS.triangle },
  { name: 'purple', colour: '#8a55c0', light: '#cfa8f5', dark: '#40226a', emblem: EMBLEMS.star },
  { name: 'orange', colour: '#e0852a', light: '#ffc680', dark: '#753c0a', emblem: EMBLEMS.square },
  { name: 'teal', colour: '#22a79c', light: '#8ff0e2', dark: '#0b4f4b', emblem: EMBLEMS.crescent },
  { name: 'pink', colour: '#d9589a', light: '#ffadd4', dark: '#731f4a', emblem: EMBLEMS.heart },
  { name: 'grey', colour: '#7d8a9c', light: '#d3dce8', dark: '#363f4d', emblem: EMBLEMS.cross },
  { name: 'yellow', colour: '#b3a812', light: '#f6f06a', dark: '#524c06', emblem: EMBLEMS.bolt },
];

export function seatStyle(seat: number): SeatStyle {
  return itemAt(SEAT_STYLES, seat % SEAT_STYLES.length);
}
