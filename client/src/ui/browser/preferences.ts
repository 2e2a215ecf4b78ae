import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { readStored, writeStored } from './storage';

/** Whether a query matches, kept up to date. Outside a browser none does. */
export function mediaQuery(query: string): ReadonlySignal<boolean> {
  if (typeof matchMedia === 'undefined') return signal(false);
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export const ANIMATION_SPEEDS = [0.75, 1, 1.5, 2.5] as const;

/** A signal that is kept in the browser. A stored value that is not among the choices is ignored. */
export function preference<Value>(key: string, choices: readonly Value[], fallback: Value): Signal<Value> {
  const stored = readStored(key);
  const value = signal(choices.find((choice) => choice === stored) ?? fallback);
  value.subscribe((chosen) => writeStored(key, chosen === fallback ? undefined : chosen));
  return value;
}

export const muted: Signal<boolean> = preference('muted', [true, false], false);

/** Divide a duration by this. */
export const animationSpeed: Signal<number> = preference<number>('animation-speed', ANIMATION_SPEEDS, 1);

/** Asked for in our own settings, whatever the device says. */
export const reduceMotionSetting: Signal<boolean> = preference('reduce-motion', [true, false], false);

export const deviceReducesMotion: ReadonlySignal<boolean> = mediaQuery('(prefers-reduced-motion: reduce)');

export const reducedMotion: ReadonlySignal<boolean> = computed(
  () => reduceMotionSetting.value || deviceReducesMotion.value,
);
