import { signal, type Signal } from '@preact/signals';

/** The tab is in the background, or the phone is locked. */
export const pageHidden: Signal<boolean> = signal(document.hidden);

document.addEventListener('visibilitychange', () => (pageHidden.value = document.hidden));
