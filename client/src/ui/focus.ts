import { bestBy } from '@three-skulls/shared/engine/lists';
import { distance, type Point } from './art/geometry';

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Focus goes to a hotspot, never a confirming button, so that an extra key press cannot make a move. */
function nearestHotspot(overlay: HTMLElement, place: Point): HTMLElement {
  const hotspots = [...overlay.querySelectorAll<HTMLElement>('.hotspot')];
  return hotspots.length === 0 ? overlay : bestBy(hotspots, (hotspot) => -distance(centreOf(hotspot), place));
}

function wasRemoved(element: Element, changes: readonly MutationRecord[]): boolean {
  return changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(element)));
}

/**
 * Browsers throw the focus back to the top of the page when its element is removed or moved. This keeps it at the
 * table instead. Returns a function that stops.
 */
export function keepFocusWithin(overlay: HTMLElement): () => void {
  const listening = new AbortController();
  let held: { readonly element: HTMLElement; readonly place: Point } | null = null;

  const remember = ({ target }: FocusEvent): void => {
    if (target instanceof HTMLElement) held = { element: target, place: centreOf(target) };
  };
  // Deferred, because the observer must still know what had the focus if the element was removed.
  const forget = (): void =>
    void setTimeout(() => {
      if (document.activeElement !== held?.element) held = null;
    });
  const observer = new MutationObserver((changes) => {
    // The body also has the focus briefly during Tab, so act only on a removal, or the keyboard would be trapped.
    if (held === null || document.activeElement !== document.body || !wasRemoved(held.element, changes)) return;
    (held.element.isConnected ? held.element : nearestHotspot(overlay, held.place)).focus({ preventScroll: true });
  });

  overlay.addEventListener('focusin', remember, { signal: listening.signal });
  overlay.addEventListener('focusout', forget, { signal: listening.signal });
  observer.observe(overlay, { childList: true, subtree: true });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
