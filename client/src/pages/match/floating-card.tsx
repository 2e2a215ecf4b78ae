import type { ComponentChildren } from 'preact';
import { SubjectRings } from './subject-rings';

/** In characters: more than three lines hold on a phone. */
const LONG_TEXT = 90;

interface CardProps {
  readonly tone: 'advice' | 'news';
  /** A word or two in bold that come first. */
  readonly lead?: string;
  readonly text: string;
  /** The `data-subject` to point at while the card shows. */
  readonly subject?: string | undefined;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** Something to read or answer on the notice board. It never takes the focus, and play goes on beside it. */
export function FloatingCard({ tone, lead, text, subject, children }: CardProps): ComponentChildren {
  return (
    <div class={`floating-card ${tone}`} data-about={subject} data-long={text.length > LONG_TEXT}>
      {/* Focusable, because a long text scrolls. */}
      <p tabIndex={0}>
        {lead && <strong>{lead} </strong>}
        {text}
      </p>
      <div class="floating-buttons">{children}</div>
      {subject && <SubjectRings key={subject} subject={subject} />}
    </div>
  );
}
