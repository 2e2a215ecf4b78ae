import { BRASS, CARD, CREAM, INK, SAIL, type Ramp } from '../../../kit';
import { framedCard, paintSky, paintVignette, stampGlyph, write, writeParagraph, type Picture } from '../../../kit/art';
import { clipped, fill, inked, isolated, linear, rounded, shadowed, stroke, type Brush } from '../../../kit/brush';

/** How one kind of card looks. */
export interface Look {
  /** Light, then dark. */
  readonly colours: readonly [string, string];
  readonly sky: Ramp;
  /** The glyph on its pennant. */
  readonly symbol: string;
  /** Paints in the card's own units, over the sky. */
  paintScene(brush: Brush): void;
}

const MARGIN = 13;
const WINDOW = [MARGIN, MARGIN, CARD.width - 2 * MARGIN, CARD.height - 2 * MARGIN, 6] as const;
const PENNANT = { left: 9, width: 84 };
const PENNANT_MIDDLE = PENNANT.left + PENNANT.width / 2;
const CAPTION_TOP = 268;
const NAME_RIBBON = `M10 ${CAPTION_TOP - 34}H240l-11 21l11 21H10l11 -21Z`;

function paintWindow(brush: Brush, look: Look): void {
  clipped(brush, rounded(...WINDOW), () => {
    paintSky(brush, CARD, look.sky);
    isolated(brush, () => look.paintScene(brush));
    paintVignette(brush, CARD);
  });
  stroke(brush, rounded(...WINDOW), INK, 3);
}

/** The pennant is in the corner that shows when cards overlap in a hand, so it alone must identify the card. */
function paintPennant(brush: Brush, length: number, cloth: Ramp): void {
  const { left, width } = PENNANT;
  const shape = `M${left} 18q0 -9 9 -9H${left + width}V${length}l${-width / 2} 18l${-width / 2} -18Z`;
  shadowed(brush, { blur: 8, drop: 3 }, () => fill(brush, shape, INK));
  stroke(brush, shape, INK, 7);
  fill(brush, shape, linear(brush, [0, 0, 0, length * 1.3], cloth));
  stroke(brush, shape, BRASS, 3);
}

/** A suit's card. A trump's pennant is dark, so that it stands out by more than its colour. */
export function numberPicture(id: string, look: Look, rank: number, isTrump: boolean, bonus: string | null): Picture {
  const colour = isTrump ? CREAM : look.colours[1];
  return framedCard(id, look.colours, (brush) => {
    paintWindow(brush, look);
    paintPennant(brush, 156, isTrump ? ['#3a3a46', '#08080c'] : SAIL);
    write(brush, String(rank), { x: PENNANT_MIDDLE, y: 54, size: 100, face: 'bold', colour, maxWidth: 76 });
    stampGlyph(brush, look.symbol, { x: PENNANT_MIDDLE, y: 126, size: 58, colour });
    const corner = { x: 228, y: 300, size: 76, face: 'bold', align: 'right' } as const;
    write(brush, String(rank), { ...corner, colour: CREAM, outline: INK });
    if (bonus === null) return;
    inked(brush, rounded(20, 290, 78, 40, 20), BRASS, 3);
    write(brush, bonus, { x: 59, y: 311, size: 36, face: 'bold', colour: INK });
  });
}

export function characterPicture(id: string, look: Look, name: string, power: string): Picture {
  return framedCard(id, look.colours, (brush) => {
    paintWindow(brush, look);
    const height = CARD.height - MARGIN - CAPTION_TOP;
    const middle = CARD.width / 2;
    inked(brush, rounded(MARGIN, CAPTION_TOP, WINDOW[2], height, 6), linear(brush, [0, CAPTION_TOP, 0, 380], SAIL));
    const caption = { x: middle, y: CAPTION_TOP + height / 2 + 5, width: WINDOW[2] - 14, height: height - 14 };
    writeParagraph(brush, power, { ...caption, size: 24, colour: INK });

    stroke(brush, NAME_RIBBON, INK, 7);
    fill(brush, NAME_RIBBON, linear(brush, [0, CAPTION_TOP - 50, 0, CAPTION_TOP + 8], look.colours));
    stroke(brush, NAME_RIBBON, BRASS, 2.5);
    const ribbon = { x: middle, y: CAPTION_TOP - 11, size: 37, maxWidth: 196 };
    write(brush, name, { ...ribbon, face: 'title', colour: CREAM, outline: INK });

    paintPennant(brush, 82, look.colours);
    stampGlyph(brush, look.symbol, { x: PENNANT_MIDDLE, y: 49, size: 66, colour: CREAM });
  });
}
