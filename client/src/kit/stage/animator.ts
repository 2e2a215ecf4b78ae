import { Easing } from '@tweenjs/tween.js';
import { animationSpeed, reducedMotion } from '../../ui/browser/preferences';

export interface Timing {
  /** Ends the animation at once, at its last frame. */
  readonly signal?: AbortSignal | undefined;
  readonly easing?: (progress: number) => number;
}

/** Runs animations on the frames that it is given. Its promises never reject. */
export interface Animator {
  readonly isBusy: boolean;
  /** Calls `draw` with a progress from 0 to 1; with reduced motion, with 1 alone. */
  readonly animate: (milliseconds: number, draw: (progress: number) => void, timing?: Timing) => Promise<void>;
  /** A pause for reading, so reduced motion does not shorten it. */
  readonly wait: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
  advance(now: number): void;
  /** Ends everything with no further drawing, now and from now on. */
  stop(): void;
}

export function createAnimator(requestFrame: () => void): Animator {
  const running = new Set<(now: number) => void>();
  const stopping = new AbortController();

  /** Resolves when `begin` calls `finish` or the signal aborts. `begin` returns its clean-up function. */
  function untilFinished(signal: AbortSignal | undefined, begin: (finish: () => void) => () => void): Promise<void> {
    return new Promise((resolve) => {
      const signals = signal === undefined ? [stopping.signal] : [stopping.signal, signal];
      const conclude = begin(finish);
      function finish(): void {
        for (const each of signals) each.removeEventListener('abort', finish);
        conclude();
        resolve();
      }
      for (const each of signals) each.addEventListener('abort', finish);
      if (signals.some((each) => each.aborted)) finish();
    });
  }

  return {
    get isBusy() {
      return running.size > 0;
    },
    animate(milliseconds, draw, { signal, easing = Easing.Cubic.InOut } = {}) {
      const isInstant = reducedMotion.peek() || milliseconds <= 0;
      const duration = milliseconds / animationSpeed.peek();
      return untilFinished(isInstant ? AbortSignal.abort() : signal, (finish) => {
        const startedAt = performance.now();
        const step = (now: number): void => {
          if (now >= startedAt + duration) finish();
          else draw(easing(Math.max(0, now - startedAt) / duration));
        };
        running.add(step);
        requestFrame();
        return () => {
          running.delete(step);
          if (!stopping.signal.aborted) draw(1);
          requestFrame();
        };
      });
    },
    wait(milliseconds, signal) {
      return untilFinished(signal, (finish) => {
        const timer = setTimeout(finish, milliseconds / animationSpeed.peek());
        return () => clearTimeout(timer);
      });
    },
    advance(now) {
      for (const step of running) step(now);
    },
    stop: () => stopping.abort(),
  };
}
