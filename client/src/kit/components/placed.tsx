import type { ComponentChildren, JSX } from 'preact';
import type { Box } from '../../ui/art/geometry';

/** The style that puts an absolutely positioned element on a box. */
export function styleOf({ x, y, width, height }: Box): Record<'left' | 'top' | 'width' | 'height', string> {
  return { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}

/** A `clip-path` that leaves a hole where the box is. */
export function clipPathAround({ x, y, width, height }: Box): string {
  const [left, top, right, bottom] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  const hole = `${left}px ${top}px, ${right}px ${top}px, ${right}px ${bottom}px, ${left}px ${bottom}px`;
  return `polygon(evenodd, 0 0, 100% 0, 100% 100%, 0 100%, 0 0, ${hole}, ${left}px ${top}px, 0 0)`;
}

interface PlacedProps {
  readonly box: Box;
  readonly class?: string;
  /** The names by which a tip can point at it. With no children, it marks a place on the canvas. */
  readonly subject?: string | undefined;
  readonly children?: ComponentChildren;
}

export function Placed({ box, class: className = '', subject, children }: PlacedProps): JSX.Element {
  return (
    <div class={`placed ${className}`} style={styleOf(box)} data-subject={subject}>
      {children}
    </div>
  );
}
