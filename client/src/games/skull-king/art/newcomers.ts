import banana from 'glyph:banana';
import leaf from 'glyph:monstera-leaf';
import monkey from 'glyph:monkey';
import hook from 'glyph:pirate-hook';
import rose from 'glyph:rose';
import wheel from 'glyph:ship-wheel';
import { MONKEY_RANK, type Suit } from '@three-skulls/shared/games/skull-king/cards';
import { BRASS, CREAM, GOLD, INK, WOOD } from '../../../kit';
import { paintGlyph } from '../../../kit/art';
import { clipped, fill, inked, linear, oval, paintAt, rounded, stroke, type Brush } from '../../../kit/brush';
import { BUCCANEER, CORSAIR, paintPortrait, pirate } from './crew';
import type { Look } from './frame';
import { JUNGLE, SUIT_LOOKS } from './suits';

const FUR = ['#b06a30', '#6b3816'];
const MUZZLE = ['#ffe2b8', '#e3ac74'];
const BANANA = ['#fff27a', '#f2c21e', '#b8860e'];
const WILD_SUITS = ['green', 'yellow', 'purple'] as const;

/** About the middle of his face. His bandana has the colour of each suit that he may still be. */
function paintMonkeyHead(brush: Brush, suits: readonly Suit[]): void {
  const [fur, muzzle] = [linear(brush, [-40, -60, 40, 70], FUR), linear(brush, [0, -30, 0, 70], MUZZLE)];
  const bandana = 'M-55 -18C-58 -76 58 -76 55 -18Q0 -42 -55 -18Z';
  const grin = 'M-27 24Q0 34 27 24Q22 50 0 50Q-22 50 -27 24Z';
  for (const x of [-58, 58]) {
    inked(brush, oval(x, 2, 19, 21), fur, 3.5);
    inked(brush, oval(x * 1.03, 2, 10, 12), muzzle, 2);
  }
  stroke(brush, oval(66, 28, 8), INK, 7);
  stroke(brush, oval(66, 28, 8), BRASS, 3.5);
  inked(brush, oval(0, 0, 54, 55), fur, 4);
  inked(brush, 'M0 -16C-18 -38 -52 -16 -33 12C-52 44 -22 60 0 60C22 60 52 44 33 12C52 -16 18 -38 0 -16Z', muzzle, 3);
  for (const x of [-17, 17]) {
    inked(brush, oval(x, -4, 10, 11), '#ffffff', 2.5);
    fill(brush, oval(x + 2, -3, 6), INK);
    fill(brush, oval(x + 4, -6, 2), '#ffffff');
    fill(brush, oval(x / 3.4, 15, 2.6, 3.4), INK);
  }
  fill(brush, grin, '#7a1410');
  clipped(brush, grin, () => {
    inked(brush, rounded(-30, 20, 60, 17), CREAM, 2);
    inked(brush, rounded(6, 24, 9, 13), BRASS, 1.5);
    stroke(brush, 'M-14 26v11M-4 28v9', INK, 1.5);
  });
  stroke(brush, grin, INK, 3);
  const colours = suits.map((suit) => SUIT_LOOKS[suit].colours[0]);
  inked(brush, 'M50 -26Q70 -54 86 -44Q76 -30 58 -24Q84 -30 90 -14Q68 -10 50 -26Z', colours.at(-1) ?? CREAM, 3);
  clipped(brush, bandana, () => {
    colours.forEach((colour, index) =>
      fill(brush, rounded(-58 + (116 * index) / colours.length, -70, 116, 60), colour),
    );
    stroke(brush, 'M-55 -18Q0 -42 55 -18', '#00000033', 12);
    stroke(brush, 'M-34 -48Q-10 -60 16 -55', '#ffffff55', 5);
  });
  stroke(brush, bandana, INK, 3.5);
}

function paintLimb(brush: Brush, line: string, width: number): void {
  stroke(brush, line, INK, width + 7);
  stroke(brush, line, linear(brush, [0, 130, 0, 250], FUR), width);
}

function paintMonkey(brush: Brush, suits: readonly Suit[]): void {
  for (const [x, y, rotation] of [
    [232, 30, 3.9],
    [26, 216, 0.9],
  ] as const) {
    paintGlyph(brush, leaf, { x, y, rotation, size: 110, ramp: JUNGLE, ink: '#0a2c18', inkWidth: 12 });
  }
  paintLimb(brush, 'M116 232Q56 240 58 206Q60 186 78 190Q88 196 80 206', 9);
  inked(brush, 'M100 250Q98 168 152 164Q204 168 202 250Z', linear(brush, [100, 160, 200, 250], FUR), 4);
  inked(brush, oval(151, 226, 26, 40), linear(brush, [0, 180, 0, 250], MUZZLE), 2.5);
  paintLimb(brush, 'M190 196Q208 226 216 204', 15);
  paintGlyph(brush, banana, { x: 212, y: 180, size: 62, ramp: BANANA, inkWidth: 30 });
  inked(brush, oval(215, 202, 11, 10), linear(brush, [0, 190, 0, 215], MUZZLE), 3);
  paintAt(brush, { x: 154, y: 114, rotation: 0.1, scale: 0.94 }, () => paintMonkeyHead(brush, suits));
}

/** Once played, he flies the pennant of the suit that he joins. */
function monkeyOf(suit: Suit): Look {
  return { ...SUIT_LOOKS[suit], rank: MONKEY_RANK, paintScene: (brush) => paintMonkey(brush, [suit]) };
}

export const NEWCOMER_LOOKS: Readonly<
  Record<'pirate-mary' | 'con' | 'monkey' | `monkey-${(typeof WILD_SUITS)[number]}`, Look>
> = {
  'pirate-mary': pirate(
    {
      ...CORSAIR,
      skin: 'fair',
      hair: '#d9d4c8',
      hairstyle: 'curls',
      coat: '#3a1230',
      cloth: '#d9589a',
      mood: 'smirk',
      marks: ['eyepatch', 'earring'],
    },
    rose,
  ),
  con: {
    colours: ['#6f86a8', '#1a2438'],
    sky: ['#0e1730', '#35508a', '#e8a65a'],
    symbol: hook,
    paintScene(brush) {
      paintGlyph(brush, wheel, { x: 139, y: 134, size: 250, ramp: WOOD, inkWidth: 12 });
      paintPortrait(brush, {
        ...BUCCANEER,
        skin: 'pale',
        hair: '#b5431c',
        hairstyle: 'short',
        hat: 'tricorn',
        coat: '#e6dfcc',
        cloth: '#2377c9',
        mood: 'scowl',
        marks: ['scar', 'earring'],
      });
      paintGlyph(brush, hook, { x: 50, y: 186, size: 96, ramp: GOLD, inkWidth: 26 });
    },
  },
  monkey: {
    colours: ['#c98a3c', '#5a2c0e'],
    sky: ['#1c7f48', '#f2c53a', '#7a45b8'],
    symbol: monkey,
    rank: MONKEY_RANK,
    paintScene: (brush) => paintMonkey(brush, WILD_SUITS),
  },
  'monkey-green': monkeyOf('green'),
  'monkey-yellow': monkeyOf('yellow'),
  'monkey-purple': monkeyOf('purple'),
};
