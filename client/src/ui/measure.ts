import type { Size } from './art/geometry';

/**
 * Calls back once an element is laid out, and whenever its size changes. Returns a function that stops. The call waits
 * for the next frame: one that changed the layout from inside the observer would be reported as an error.
 */
export function onResize(element: HTMLElement, callback: () => void): () => void {
  let frame = 0;
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(callback);
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}

/** Reports an element's size, and again whenever it or the pixel ratio changes. Returns a function that stops. */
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
  const stopObserving = onResize(element, measure);
  watchPixelRatio();
  return () => {
    stopObserving();
    watching.abort();
  };
}
