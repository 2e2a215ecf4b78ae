import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { loadFonts, paintInto, type Picture } from './art/picture';
import { language } from './text/catalogue';
import { onResize } from './measure';

interface PaintingProps {
  readonly picture: Picture;
  readonly class?: string;
  /** Without one, the picture is decoration. */
  readonly label?: string;
}

/** Above the screen's own density, so that a picture stays sharp through some zoom. */
const OVERSAMPLING = 1.5;

/** A picture in a page. CSS gives its width, and it is painted again whenever that changes. */
export function Painting({ picture, class: className, label }: PaintingProps): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (canvas === null) return undefined;
    let paintedWidth = 0;
    const repaint = (): void => {
      // A picture that CSS crops to a tall box is shown wider than the box.
      const shownWidth = Math.max(canvas.clientWidth, (canvas.clientHeight * picture.width) / picture.height);
      const width = Math.round(shownWidth * Math.max(devicePixelRatio, OVERSAMPLING));
      // Left without a CSS width, a canvas is as wide as its pixels, and would grow with every painting.
      if (width === 0 || width === paintedWidth || canvas.clientWidth === paintedWidth) return;
      paintedWidth = width;
      canvas.width = width;
      canvas.height = Math.round((width * picture.height) / picture.width);
      paintInto(canvas, picture);
    };
    const observing = loadFonts().then(() => onResize(canvas, repaint));
    return () => void observing.then((stop) => stop());
  }, [picture.id, language.value]);

  const style = { aspectRatio: `${picture.width} / ${picture.height}` };
  if (label === undefined) return <canvas ref={canvasRef} class={className} style={style} aria-hidden="true" />;
  return <canvas ref={canvasRef} class={className} style={style} role="img" aria-label={label} />;
}

interface CanvasProps {
  readonly class: string;
  /** Device pixels to a CSS pixel, at most. */
  readonly maxDensity?: number;
  readonly paint: (canvas: HTMLCanvasElement) => void | Promise<void>;
}

/** A decorative canvas that CSS gives a size to. It is painted again whenever that size changes. */
export function FittedCanvas({ class: look, maxDensity = 3, paint }: CanvasProps): ComponentChildren {
  const element = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    return onResize(canvas, () => {
      if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
      const density = Math.min(devicePixelRatio, maxDensity);
      canvas.width = Math.round(canvas.clientWidth * density);
      canvas.height = Math.round(canvas.clientHeight * density);
      // A picture that fails to load leaves its frame empty, and the page still works.
      Promise.resolve(paint(canvas)).catch(console.warn);
    });
  }, []);

  return <canvas ref={element} class={look} aria-hidden="true" />;
}
