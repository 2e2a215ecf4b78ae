import flag from 'glyph:pirate-flag';
import {
  clipped,
  fill,
  glow,
  inked,
  isolated,
  linear,
  oval,
  paintAt,
  radial,
  rounded,
  shadowed,
  sparkle,
  stroke,
  type Brush,
} from './brush';
import { CARD, type Size } from './geometry';
import { BRASS, CREAM, GOLD, INK, PARCHMENT, SAIL, type Ramp } from './palette';
import { paintGlyph } from './glyph';
import { write, writeParagraph } from './lettering';
import type { Picture } from './picture';
import { paintClouds, paintSky, paintVignette, paintWaves } from './scenery';

/** Light, then dark. */
type Colours = readonly [string, string];

const BLEED = 22;
const MARGIN = 15;
const WINDOW_TOP = 34;
const RULE_TOP = 232;
const INNER_WIDTH = CARD.width - 2 * MARGIN;
const INNER_BOTTOM = CARD.height - MARGIN;
const MEDALLION = { x: 34, y: 36, radius: 28 };
const BANNER = 'M32 17Q138 7 247 17L239 37L247 58Q138 48 32 58Z';
const RULE_PAPER = ['#fdf3d7', PARCHMENT, '#d3ae6e'];
const RULE_INK = '#2c1a0c';

export interface CardDesign {
  readonly id: string;
  readonly colours: Colours;
  readonly title?: string;
  /** A word for the card's kind, on a ribbon under the picture. */
  readonly ribbon?: string;
  /** Without one, the picture runs to the foot of the card. */
  readonly rule?: string;
  readonly sky: Ramp;
  readonly sea?: Ramp;
  /** Paints between the far waves and the near ones. The origin is the window's top left. */
  paintSubject(brush: Brush, window: Size): void;
  paintForeground?(brush: Brush, window: Size): void;
  /** Paints in the medallion: about the origin, within a radius of 22. */
  paintCorner(brush: Brush): void;
}

/** A card's shadow and frame, with its face left to `paintFace`. */
export function framedCard(id: string, [light, dark]: Colours, paintFace: (brush: Brush) => void): Picture {
  const { width, height } = CARD;
  const diagonal = [0, 0, width, height] as const;
  return {
    ...CARD,
    id,
    bleed: BLEED,
    paint(brush) {
      shadowed(brush, { blur: 13, drop: 5 }, () => fill(brush, rounded(0, 0, width, height, 16), INK));
      fill(brush, rounded(3, 3, width - 6, height - 6, 13), linear(brush, diagonal, [light, dark, light, dark]));
      stroke(brush, rounded(8, 8, width - 16, height - 16, 9), linear(brush, diagonal, [...GOLD, ...GOLD]), 2.5);
      paintFace(brush);
    },
  };
}

function paintWindow(brush: Brush, design: CardDesign, bottom: number): void {
  const window = { width: INNER_WIDTH, height: bottom - WINDOW_TOP };
  const outline = rounded(MARGIN, WINDOW_TOP, window.width, window.height, 6);
  const waves = (rise: number, length: number): void => {
    if (design.sea === undefined) return;
    paintWaves(brush, { y: window.height - rise, width: window.width, ramp: design.sea, length, offset: rise });
  };
  clipped(brush, outline, () => {
    brush.translate(MARGIN, WINDOW_TOP);
    paintSky(brush, window, design.sky);
    if (design.sea !== undefined) paintClouds(brush, window);
    waves(48, 28);
    isolated(brush, () => design.paintSubject(brush, window));
    waves(30, 44);
    waves(17, 58);
    isolated(brush, () => design.paintForeground?.(brush, window));
    paintVignette(brush, window);
  });
  stroke(brush, outline, INK, 3);
}

function paintRule(brush: Brush, rule: string): void {
  const height = INNER_BOTTOM - RULE_TOP;
  const middle = { x: CARD.width / 2, y: RULE_TOP + height / 2 };
  inked(brush, rounded(MARGIN, RULE_TOP, INNER_WIDTH, height, 6), radial(brush, [middle.x, middle.y, 140], RULE_PAPER));
  const box = { x: middle.x, y: middle.y + 6, width: INNER_WIDTH - 16, height: height - 20 };
  writeParagraph(brush, rule, { ...box, size: 24, colour: RULE_INK });
}

function paintRibbon(brush: Brush, word: string, y: number, colours: Colours): void {
  const ribbon = `M64 ${y - 13}H186l11 13l-11 13H64l-11 -13Z`;
  stroke(brush, ribbon, INK, 5);
  fill(brush, ribbon, linear(brush, [0, y - 20, 0, y + 13], colours));
  stroke(brush, ribbon, BRASS, 2);
  write(brush, word.toUpperCase(), {
    x: CARD.width / 2,
    y: y + 1,
    size: 17,
    face: 'bold',
    colour: CREAM,
    maxWidth: 120,
  });
}

function paintBanner(brush: Brush, title: string): void {
  shadowed(brush, { blur: 5, drop: 3 }, () => fill(brush, BANNER, INK));
  inked(brush, BANNER, linear(brush, [0, 10, 0, 62], SAIL));
  // The title face's F reads as an f, so titles that must be read at a glance are set in the plain one.
  write(brush, title, { x: 150, y: 35, size: 30, face: 'bold', colour: RULE_INK, maxWidth: 166 });
}

function paintMedallion(brush: Brush, design: CardDesign): void {
  const { x, y, radius } = MEDALLION;
  shadowed(brush, { blur: 5, drop: 2 }, () => fill(brush, oval(x, y, radius), INK));
  inked(brush, oval(x, y, radius), linear(brush, [x - radius, y - radius, x + radius, y + radius], GOLD));
  inked(brush, oval(x, y, radius - 5), linear(brush, [0, y - radius, 0, y + radius], design.colours), 1.5);
  paintAt(brush, { x, y }, () => design.paintCorner(brush));
}

export function cardPicture(design: CardDesign): Picture {
  const { id, colours, title, ribbon, rule } = design;
  return framedCard(id, colours, (brush) => {
    paintWindow(brush, design, rule === undefined ? INNER_BOTTOM : RULE_TOP - 2);
    if (rule !== undefined) paintRule(brush, rule);
    if (ribbon !== undefined) paintRibbon(brush, ribbon, rule === undefined ? INNER_BOTTOM - 8 : RULE_TOP - 2, colours);
    if (title !== undefined) paintBanner(brush, title);
    paintMedallion(brush, design);
  });
}

const BACK_COLOURS: Colours = ['#1b4a66', '#0c2238'];
const LATTICE_STEP = 27;

export const CARD_BACK: Picture = framedCard('card-back', BACK_COLOURS, (brush) => {
  const { width, height } = CARD;
  const [x, y] = [width / 2, height / 2];
  const panel = rounded(17, 17, width - 34, height - 34, 6);
  clipped(brush, panel, () => {
    glow(brush, x, y, 190, '#2f7fa8', 0.6);
    for (let left = -height; left < width; left += LATTICE_STEP) {
      stroke(brush, `M${left} 0l${height} ${height}M${left} ${height}l${height} ${-height}`, '#e9b94930', 2);
    }
  });
  stroke(brush, panel, BRASS, 4);
  shadowed(brush, { blur: 12 }, () => fill(brush, oval(x, y, 86), BACK_COLOURS[1]));
  stroke(brush, oval(x, y, 86), linear(brush, [0, y - 90, 0, y + 90], GOLD), 7);
  paintGlyph(brush, flag, { x, y, size: 120, ramp: GOLD });
  for (const offset of [-122, 122]) sparkle(brush, x, y + offset, 20, BRASS);
});
