import type { ComponentChildren, JSX } from 'preact';
import type { Box } from './geometry';

/** The style that puts an absolutely positioned element on a box. */
export function styleOf({ x, y, width, height }: Box): Record<'left' | 'top' | 'width' | 'height', string> {
  return { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}

interface PlacedProps {
  readonly box: Box;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Placed({ box, class: className = '', children }: PlacedProps): JSX.Element {
  return (
    <div class={`placed ${className}`} style={styleOf(box)}>
      {children}
    </div>
  );
}
