import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './scroll-log.css';

/** Within this of the end, the reader is taken to be following along. */
const NEAR_THE_END = 40;

interface ScrollLogProps {
  readonly label: string;
  /** Off where something else reads the lines out. */
  readonly live: 'polite' | 'off';
  readonly children: ComponentChildren;
}

/** Lines that grow downwards. It follows the newest, unless the reader has scrolled back. */
export function ScrollLog({ label, live, children }: ScrollLogProps): ComponentChildren {
  const element = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    // A dialog has no size until after its contents have been laid out.
    const frame = requestAnimationFrame(
      () => following.current && element.current?.scrollTo(0, element.current.scrollHeight),
    );
    return () => cancelAnimationFrame(frame);
  });

  return (
    <div
      ref={element}
      class="scroll-log"
      role="log"
      aria-label={label}
      aria-live={live}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END)
      }
    >
      {children}
    </div>
  );
}
