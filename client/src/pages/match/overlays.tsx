import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { mediaQuery } from '../../ui/browser/preferences';
import { Dialog, DialogHead } from '../../ui/dialog';

const hasRoomBeside = mediaQuery('(min-width: 1200px) and (min-height: 600px)');

interface DrawerProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Lies beside the table where there is room to play on with it open, and over the table where there is not. */
export function Drawer({ title, onClose, children }: DrawerProps): ComponentChildren {
  const titleId = useId();
  if (!hasRoomBeside.value) return <Dialog {...{ title, onClose, children }} shape="side" />;
  return (
    <aside class="drawer" aria-labelledby={titleId}>
      <DialogHead {...{ title, titleId, onClose }} />
      <div class="dialog-body">{children}</div>
    </aside>
  );
}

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
