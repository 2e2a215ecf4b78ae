import type { ComponentChildren } from 'preact';

interface CardProps {
  readonly tone: 'advice' | 'news';
  /** A word or two in bold that come first. */
  readonly lead?: string;
  readonly text: string;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** Lies over the top of the table. It never takes the focus, and play goes on round it. */
export function FloatingCard({ tone, lead, text, children }: CardProps): ComponentChildren {
  return (
    <div class={`floating-card ${tone}`}>
      <p>
        {lead && <strong>{lead} </strong>}
        {text}
      </p>
      <div class="floating-buttons">{children}</div>
    </div>
  );
}
