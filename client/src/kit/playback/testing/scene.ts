import { jest } from '@jest/globals';
import type { Moment } from '../../contract';

export function momentAt(step: number): Moment {
  return { step, view: { shared: step, own: null }, events: [`event ${step}`], result: null, openHands: null };
}

/** A scene whose every animation lasts until it is finished or skipped. It needs jest's fake timers. */
export function fakeScene() {
  const calls: string[] = [];
  let finish: (() => void) | null = null;
  return {
    calls,
    show: ({ step }: Moment) => void calls.push(`show ${step}`),
    animate(before: Moment, after: Moment, skip: AbortSignal) {
      calls.push(`act ${before.step}-${after.step}`);
      return new Promise<void>((resolve) => {
        finish = resolve;
        skip.addEventListener('abort', () => resolve());
      });
    },
    async finishAll() {
      while (finish) {
        finish();
        finish = null;
        await jest.advanceTimersByTimeAsync(0);
      }
    },
  };
}
