import type { ComponentChildren } from 'preact';
import './name.css';

/**
 * A person's name in a narrow place. It breaks only between words. Inside an `inline-size` container its type shrinks
 * until the longest word fits, and a word that still does not fit ends in an ellipsis.
 */
export function Name({ name }: { readonly name: string }): ComponentChildren {
  const letters = Math.max(...name.split(/\s/).map((word) => word.length));
  return (
    <bdi class="name" style={{ '--letters': String(letters) }}>
      {name}
    </bdi>
  );
}
