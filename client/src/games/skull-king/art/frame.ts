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
  /** For a character who plays as a number, and so has a number's pennant. */
  readonly rank?: number;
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

/** What a suit's card has printed on it. */
export interface Figures {
  /** Two for a 0/14 that has yet to be declared. */
  readonly ranks: readonly [number] | readonly [number, number];
  readonly isTrump: boolean;
  /** A 14's points, at the foot. */
  readonly bonus?: string;
  /** What sets it apart from a twin of the same number. It hangs from the pennant, where it always shows. */
  readonly tag?: { readonly text: string; readonly isLoss: boolean };
}

/** A trump's pennant is dark, so that it stands out by more than its colour. */
function paintNumberPennant(brush: Brush, look: Look, { ranks: [rank, other], isTrump }: Figures): void {
  const colour = isTrump ? CREAM : look.colours[1];
  const lettering = { face: 'bold', colour, maxWidth: 76 } as const;
  paintPennant(brush, 156, isTrump ? ['#3a3a46', '#08080c'] : SAIL);
  if (other === undefined) {
    write(brush, String(rank), { ...lettering, x: PENNANT_MIDDLE, y: 54, size: 100 });
    stampGlyph(brush, look.symbol, { x: PENNANT_MIDDLE, y: 126, size: 58, colour });
    return;
  }
  write(brush, String(rank), { ...lettering, x: PENNANT_MIDDLE, y: 38, size: 64 });
  stroke(brush, 'M24 67L78 61', colour, 4);
  write(brush, String(other), { ...lettering, x: PENNANT_MIDDLE, y: 92, size: 64 });
  stampGlyph(brush, look.symbol, { x: PENNANT_MIDDLE, y: 140, size: 42, colour });
}

function paintBadge(brush: Brush, text: string, x: number, y: number, isLoss = false): void {
  inked(brush, rounded(x - 39, y - 21, 78, 40, 20), isLoss ? '#b3221a' : BRASS, 3);
  write(brush, text, { x, y, size: 36, face: 'bold', colour: isLoss ? CREAM : INK, maxWidth: 66 });
}

export function numberPicture(id: string, look: Look, figures: Figures): Picture {
  const { ranks, bonus, tag } = figures;
  return framedCard(id, look.colours, (brush) => {
    paintWindow(brush, look);
    paintNumberPennant(brush, look, figures);
    const corner = { x: 228, y: 300, size: 76, face: 'bold', align: 'right' } as const;
    write(brush, ranks.join('/'), { ...corner, colour: CREAM, outline: INK });
    if (bonus) paintBadge(brush, bonus, 59, 311);
    if (tag) paintBadge(brush, tag.text, PENNANT_MIDDLE, 182, tag.isLoss);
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

    if (look.rank !== undefined) return paintNumberPennant(brush, look, { ranks: [look.rank], isTrump: false });
    paintPennant(brush, 82, look.colours);
    stampGlyph(brush, look.symbol, { x: PENNANT_MIDDLE, y: 49, size: 66, colour: CREAM });
  });
}
