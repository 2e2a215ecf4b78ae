import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';

interface LabelProps {
  /** Added to the `button` class, such as `primary large`. */
  readonly look?: string;
  readonly glyph?: string;
  readonly label?: ComponentChildren;
}

export type ButtonProps = LabelProps & Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'type' | 'role'>;

export function Icon({ glyph }: { readonly glyph: string }): ComponentChildren {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={glyph} />
    </svg>
  );
}

/** Shows an icon, a label and any children, in that order. It never submits a form. */
export function Button({ look = '', glyph, label, children, ...attributes }: ButtonProps): ComponentChildren {
  return (
    <button type="button" class={`button ${look}`} {...attributes}>
      {glyph && <Icon glyph={glyph} />}
      {label}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({
  look = '',
  label,
  href,
}: Omit<LabelProps, 'glyph'> & { href: string }): ComponentChildren {
  return (
    <a class={`button ${look}`} href={href}>
      {label}
    </a>
  );
}

/** A button for the top bar. `badge` is a count, such as of unread messages. */
export function BarButton({ badge = 0, ...button }: ButtonProps & { readonly badge?: number }): ComponentChildren {
  return (
    <Button look="bar-button" {...button}>
      {badge > 0 && <span class="bar-badge"> {badge}</span>}
    </Button>
  );
}
