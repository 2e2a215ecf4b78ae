import type { Suit } from '@three-skulls/shared/games/skull-king/cards';
import { addTranslations } from '../../../kit';
import { glow, paintAt } from '../../../kit/brush';
import { drawPicture, paintSky, paintVignette, paintWaves, type Picture } from '../../../kit/art';
import english from '../../../locales/en/skull-king/court.json' with { type: 'json' };
import { PIRATE_LOOKS } from './crew';
import { characterPicture, numberPicture } from './frame';
import { LEGEND_LOOKS, paintSkullKing } from './legends';
import { SUIT_LOOKS } from './suits';

// The home page shows this, so it makes its own six cards, and leaves the rest of the deck and its words unfetched.
const t = addTranslations('skull-king-court', english);

const SIZE = { width: 800, height: 500 };
const SUNSET = ['#1a0812', '#8a1a16', '#f59a32'];
const DARK_SEA = ['#1f5a72', '#081c2c'];

function number(suit: Suit, rank: number): Picture {
  return numberPicture(`skull-king/cover/${suit}`, SUIT_LOOKS[suit], { ranks: [rank], isTrump: suit === 'black' });
}

function character(card: 'pirate' | 'mermaid'): Picture {
  const look = card === 'pirate' ? PIRATE_LOOKS.pirate : LEGEND_LOOKS.mermaid;
  return characterPicture(`skull-king/cover/${card}`, look, t(`name.${card}`), t(`power.${card}`));
}

/** Each card, and how many places it lies to the right of the King. The outermost are painted first. */
function court(): (readonly [Picture, number])[] {
  return [
    [number('green', 7), -3],
    [number('yellow', 12), 3],
    [number('black', 14), -2.3],
    [number('purple', 9), 2.3],
    [character('pirate'), -1.5],
    [character('mermaid'), 1.5],
  ];
}

export const COVER: Picture = {
  ...SIZE,
  id: 'skull-king/cover',
  paint(brush) {
    paintSky(brush, SIZE, SUNSET);
    paintWaves(brush, { y: 380, width: SIZE.width, ramp: DARK_SEA, length: 70 });
    for (const [card, place] of court()) {
      const pose = { x: 400 + place * 112, y: 222 + place ** 2 * 13, width: 160, rotation: place * 0.17 };
      drawPicture(brush, card, pose);
    }
    glow(brush, 400, 230, 210, '#ffb24a', 0.5);
    paintAt(brush, { x: 190, y: 44, scale: 2.1 }, paintSkullKing);
    paintWaves(brush, { y: 462, width: SIZE.width, ramp: DARK_SEA, length: 96, offset: 30 });
    paintVignette(brush, SIZE);
  },
};
