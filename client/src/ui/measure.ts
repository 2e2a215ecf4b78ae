import type { Size } from './art/geometry';

/** Reports an element's size now and whenever it or the pixel ratio changes. Returns a function that stops. */
export function watchSize(element: HTMLElement, report: (size: Size) => void): () => void {
  const watching = new AbortController();
  const measure = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    if (width > 0 && height > 0) report({ width, height });
  };
  // A window that is dragged to another monitor keeps its size, so only a media query notices.
  const watchPixelRatio = (): void => {
    const onChange = (): void => {
      measure();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: watching.signal,
    });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchPixelRatio();
  return () => {
    observer.disconnect();
    watching.abort();
  };
}
