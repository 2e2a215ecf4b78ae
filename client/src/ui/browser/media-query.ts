import { signal, type ReadonlySignal } from '@preact/signals';

/** Whether a query matches, kept up to date. Outside a browser none does. */
export function mediaQuery(query: string): ReadonlySignal<boolean> {
  if (typeof matchMedia === 'undefined') return signal(false);
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}
