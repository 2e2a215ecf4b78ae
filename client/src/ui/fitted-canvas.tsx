import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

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
    const observer = new ResizeObserver(() => {
      if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
      const density = Math.min(devicePixelRatio, maxDensity);
      canvas.width = Math.round(canvas.clientWidth * density);
      canvas.height = Math.round(canvas.clientHeight * density);
      // A picture that fails to load leaves its frame empty, and the page still works.
      Promise.resolve(paint(canvas)).catch(console.warn);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);

  return <canvas ref={element} class={look} aria-hidden="true" />;
}
