import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { MatchFeed } from './contract';
import { playSound } from './sound';
import { pageHidden } from '../ui/browser/visibility';

/** Plays a sound when this person's turn begins, but not for further prompts in the same turn. */
export function useTurnChime(feed: MatchFeed): void {
  const lastAskedAt = useRef(-Infinity);
  useSignalEffect(() => {
    const { step } = feed.shown.value;
    if (feed.prompt.value === null) return;
    if (step > lastAskedAt.current + 1) playSound('turn');
    lastAskedAt.current = step;
  });
}

/** Keeps the screen on. A browser drops the lock when the page is hidden, so it is asked for again on each return. */
export function useWakeLock(wanted: boolean): void {
  const hidden = pageHidden.value;
  useEffect(() => {
    if (!wanted || hidden || !('wakeLock' in navigator)) return undefined;
    // A phone that is low on battery refuses the lock, which is harmless.
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [wanted, hidden]);
}
