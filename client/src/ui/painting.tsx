import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadFonts, paintInto, type Picture } from './art/picture';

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
    let isShown = true;
    const observer = new ResizeObserver(() => {
      const width = Math.round(canvas.clientWidth * Math.max(devicePixelRatio, OVERSAMPLING));
      // Left without a CSS width, a canvas is as wide as its pixels, and would grow with every painting.
      if (width === 0 || width === paintedWidth || canvas.clientWidth === paintedWidth) return;
      paintedWidth = width;
      canvas.width = width;
      canvas.height = Math.round((width * picture.height) / picture.width);
      paintInto(canvas, picture);
    });
    void loadFonts().then(() => isShown && observer.observe(canvas));
    return () => {
      isShown = false;
      observer.disconnect();
    };
  }, [picture.id]);

  const style = { aspectRatio: `${picture.width} / ${picture.height}` };
  if (label === undefined) return <canvas ref={canvasRef} class={className} style={style} aria-hidden="true" />;
  return <canvas ref={canvasRef} class={className} style={style} role="img" aria-label={label} />;
}
