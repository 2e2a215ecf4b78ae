import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { mediaQuery } from '../../ui/browser/preferences';
import { DialogHead } from '../../ui/dialog';
import { useBackToClose, useEscape } from '../../ui/hooks';

const hasRoomBeside = mediaQuery('(min-width: 1200px) and (min-height: 600px)');

/** Closes the sheet that is open. There is room for only one. */
let closeOpenSheet: (() => void) | null = null;

interface DrawerProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Lies beside the table. Where there is no room to play on with it open, the table shrinks to stay in sight. */
export function Drawer({ title, onClose, children }: DrawerProps): ComponentChildren {
  const titleId = useId();
  useBackToClose(onClose);
  const contents = (
    <>
      <DialogHead {...{ title, titleId, onClose }} />
      <div class="dialog-body">{children}</div>
    </>
  );
  if (!hasRoomBeside.value) return <Sheet {...{ titleId, onClose }}>{contents}</Sheet>;
  return (
    <aside class="drawer" aria-labelledby={titleId}>
      {contents}
    </aside>
  );
}

function Sheet({ titleId, onClose, children }: Omit<DrawerProps, 'title'> & { titleId: string }): ComponentChildren {
  const sheet = useRef<HTMLDivElement>(null);
  useEscape(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    closeOpenSheet?.();
    closeOpenSheet = onClose;
    sheet.current?.querySelector('button')?.focus();
    return () => {
      if (closeOpenSheet !== onClose) return;
      closeOpenSheet = null;
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <>
      <div class="sheet-gap" onClick={onClose} />
      <div ref={sheet} class="drawer sheet" role="dialog" aria-labelledby={titleId}>
        {children}
      </div>
    </>
  );
}
