import type { ComponentChildren } from 'preact';

export function Icon({ glyph }: { readonly glyph: string }): ComponentChildren {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={glyph} />
    </svg>
  );
}

interface BarButtonProps {
  readonly glyph: string;
  readonly label: string;
  /** A count of things that are waiting. */
  readonly badge?: number;
  readonly pressed?: boolean;
  readonly unavailable?: boolean;
  readonly onPress: () => void;
}

/** A button for the top bar. */
export function BarButton({
  glyph,
  label,
  badge = 0,
  pressed,
  unavailable,
  onPress,
}: BarButtonProps): ComponentChildren {
  return (
    <button
      type="button"
      class="button bar-button"
      aria-pressed={pressed}
      aria-disabled={unavailable}
      onClick={onPress}
    >
      <Icon glyph={glyph} />
      {label}
      {badge > 0 && <span class="bar-badge"> {badge}</span>}
    </button>
  );
}
