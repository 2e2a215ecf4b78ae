import type { Box, Point } from './geometry';
import type { Brush } from './brush';

const FACES = {
  title: (size: number) => `${size}px "Pirata One", serif`,
  body: (size: number) => `500 ${size}px "Alegreya Sans", sans-serif`,
  bold: (size: number) => `700 ${size}px "Alegreya Sans", sans-serif`,
};

const LINE_HEIGHT = 1.06;
const MIN_SIZE = 8;

interface Lettering extends Point {
  readonly size: number;
  readonly colour: string | CanvasGradient;
  readonly face?: keyof typeof FACES;
  /** The colour of a line round each letter. */
  readonly outline?: string;
  /** Longer text is set smaller. */
  readonly maxWidth?: number;
  readonly align?: CanvasTextAlign;
}

/** Writes one line, centred on `y`. */
export function write(brush: Brush, text: string, lettering: Lettering): void {
  const { x, y, colour, face = 'body', outline, maxWidth = Infinity, align = 'center' } = lettering;
  brush.font = FACES[face](lettering.size);
  const size = lettering.size * Math.min(1, maxWidth / brush.measureText(text).width);
  brush.font = FACES[face](size);
  brush.textAlign = align;
  brush.textBaseline = 'middle';
  if (outline !== undefined) {
    brush.strokeStyle = outline;
    brush.lineWidth = size / 6;
    brush.strokeText(text, x, y);
  }
  brush.fillStyle = colour;
  brush.fillText(text, x, y);
}

function wrap(brush: Brush, text: string, size: number, width: number): string[] {
  brush.font = FACES.body(size);
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && brush.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Wraps text in the middle of a box, as large as fits, up to `size`. */
export function writeParagraph(
  brush: Brush,
  text: string,
  paragraph: Box & { readonly size: number; readonly colour: string },
): void {
  const { x, y, width, height, size, colour } = paragraph;
  const lines = wrap(brush, text, size, width);
  if (lines.length * size * LINE_HEIGHT > height && size > MIN_SIZE) {
    writeParagraph(brush, text, { ...paragraph, size: size - 1 });
    return;
  }
  lines.forEach((line, index) => {
    const offset = (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    write(brush, line, { x, y: y + offset, size, colour, maxWidth: width });
  });
}
