import type { Seat } from '@three-skulls/shared/engine/game';
import { CARD, CREAM, GOLD, INK, IRON } from '../../../kit';
import { paintCoin, paintEmblem, write, type Picture } from '../../../kit/art';
import { fill, inked, isolated, linear, oval, rounded, shadowed, stroke } from '../../../kit/brush';

const COIN = { width: 100, height: 100, bleed: 18 };
const RUBY = '#d8352a';

/** Sits on the card that is winning the trick. */
export const CROWN: Picture = {
  id: 'skull-king/crown',
  width: 100,
  height: 72,
  bleed: 12,
  paint(brush) {
    const crown = 'M14 68L4 16L30 38L50 4L70 38L96 16L86 68Z';
    shadowed(brush, { blur: 8, drop: 3 }, () => stroke(brush, crown, INK, 10));
    fill(brush, crown, linear(brush, [30, 0, 60, 90], GOLD));
    stroke(brush, 'M13 57H87', INK, 3);
    inked(brush, oval(50, 41, 8), RUBY, 3);
  },
};

/** A bid that has been made and not yet shown. */
export const SEALED_BID: Picture = { ...COIN, id: 'skull-king/bid', paint: (brush) => paintCoin(brush, 50, 50, 48) };

export function bidPicture(bid: number, isCannonball: boolean): Picture {
  return {
    ...COIN,
    id: `skull-king/bid/${bid}/${isCannonball}`,
    paint(brush) {
      const metal = linear(brush, [10, 0, 80, 110], isCannonball ? IRON.slice(1) : GOLD);
      if (isCannonball) stroke(brush, 'M78 18Q88 0 104 4', CREAM, 6);
      shadowed(brush, { blur: 9, drop: 5 }, () => fill(brush, oval(50, 50, 48), INK));
      inked(brush, oval(50, 50, 47), metal, 3);
      if (!isCannonball) stroke(brush, oval(50, 50, 39), '#8a5a14', 2);
      write(brush, String(bid), { x: 50, y: 51, size: 70, face: 'bold', colour: isCannonball ? CREAM : INK });
    },
  };
}

/** The outline of a card that a seat has yet to play. */
export function slotPicture(seat: Seat, isNext: boolean): Picture {
  return {
    ...CARD,
    id: `skull-king/slot/${seat}/${isNext}`,
    paint(brush) {
      const outline = rounded(8, 8, CARD.width - 16, CARD.height - 16, 18);
      fill(brush, outline, isNext ? '#fff2b844' : '#0a28302a');
      isolated(brush, () => {
        if (!isNext) brush.setLineDash([16, 18]);
        stroke(brush, outline, isNext ? CREAM : '#fff6dc70', isNext ? 8 : 5);
      });
      brush.globalAlpha = isNext ? 1 : 0.55;
      paintEmblem(brush, seat, CARD.width / 2, CARD.height / 2, 70);
    },
  };
}
