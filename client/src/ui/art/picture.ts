import { paintAt, type Brush, type Paint } from './brush';
import type { Pose, Size } from './geometry';

/**
 * Something that can be painted at any size, in its own units. Pictures with the same id must look the same: it is a
 * cache key.
 */
export interface Picture extends Size {
  readonly id: string;
  /** Room all round for a shadow or a glow. */
  readonly bleed?: number;
  paint(brush: Brush): void;
}

/** A square picture whose `paint` has the origin in the middle. */
export function centredPicture(id: string, size: number, paint: Paint, bleed = 0): Picture {
  const centre = { x: size / 2, y: size / 2 };
  return { id, width: size, height: size, bleed, paint: (brush) => paintAt(brush, centre, paint) };
}

/** `willReadFrequently` keeps the canvas off the GPU, so its contents survive a lost graphics context. */
export function brushFor(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush === null) throw new Error('This browser gave no 2D canvas.');
  brush.lineJoin = 'round';
  brush.lineCap = 'round';
  return brush;
}

export function drawPicture(brush: Brush, picture: Picture, { x, y, width, rotation = 0 }: Pose): void {
  paintAt(brush, { x, y, rotation, scale: width / picture.width }, () => {
    brush.translate(-picture.width / 2, -picture.height / 2);
    picture.paint(brush);
  });
}

/** Covers the canvas with the picture, cropping whatever does not fit. */
export function paintInto(canvas: HTMLCanvasElement, picture: Picture): void {
  const brush = brushFor(canvas);
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
  brush.clearRect(0, 0, canvas.width, canvas.height);
  drawPicture(brush, picture, { x: canvas.width / 2, y: canvas.height / 2, width: picture.width * scale });
}

/** A new canvas that holds the picture and its bleed, with `scale` pixels to each of its units. */
export function renderToCanvas(picture: Picture, scale: number): HTMLCanvasElement {
  const margin = 2 * (picture.bleed ?? 0);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((picture.width + margin) * scale));
  canvas.height = Math.max(1, Math.ceil((picture.height + margin) * scale));
  drawPicture(brushFor(canvas), picture, { x: canvas.width / 2, y: canvas.height / 2, width: picture.width * scale });
  return canvas;
}

const FONTS = ['20px "Pirata One"', '500 20px "Alegreya Sans"', '700 20px "Alegreya Sans"'];

/** A canvas does not repaint its text when a font arrives, so painting waits. A font that fails has a fallback. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
}
