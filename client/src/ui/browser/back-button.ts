import { isObject } from '@three-skulls/shared/engine/json';

// While anything lies open over a page, the history has one extra entry for the back button to use up. Removing that
// entry would race with the next link, so it stays: a link replaces it, and Back passes over it if nothing is open.

/** How to close each thing that is open, the topmost last. */
let closers: readonly (() => void)[] = [];
let isOnExtraEntry = false;

function stateNow(): Readonly<Record<string, unknown>> {
  const state: unknown = history.state;
  return isObject(state) ? state : {};
}

function addExtraEntry(): void {
  if (isOnExtraEntry) return;
  history.replaceState({ ...stateNow(), entry: 'under' }, '');
  history.pushState({ ...stateNow(), entry: 'extra' }, '');
  isOnExtraEntry = true;
}

/** Makes the back button call `close` instead of leaving the page. Returns a function that stops. */
export function closeOnBack(close: () => void): () => void {
  closers = [...closers, close];
  addExtraEntry();
  return () => void (closers = closers.filter((other) => other !== close));
}

/** Gives up the extra entry to a new page. Returns whether there was one to replace. */
export function releaseExtraEntry(): boolean {
  const wasOnIt = isOnExtraEntry;
  isOnExtraEntry = false;
  return wasOnIt;
}

export function watchBackButton(): void {
  isOnExtraEntry = stateNow().entry === 'extra';
  addEventListener('popstate', () => {
    const { entry } = stateNow();
    const hasUsedItUp = isOnExtraEntry && entry === 'under';
    isOnExtraEntry = entry === 'extra';
    if (!hasUsedItUp) return;
    const close = closers.at(-1);
    if (!close) return history.back();
    if (closers.length > 1) addExtraEntry();
    close();
  });
}
