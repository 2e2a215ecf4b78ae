import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface CollapsibleProps {
  readonly title: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A section that unfolds. What it holds is not in the page until then. */
export function Collapsible({ title, startsOpen = false, children }: CollapsibleProps): ComponentChildren {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="fold-body">{children}</div>}
    </details>
  );
}
