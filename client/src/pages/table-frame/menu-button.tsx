import menuGlyph from 'glyph:hamburger-menu';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { BarButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { LazyPart } from '../parts/lazy-part';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

export function MenuButton({ session }: SessionProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <BarButton glyph={menuGlyph} label={t('table.menu.title')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('table.menu.title')} shape="side" onClose={close}>
          <LazyPart load={() => import('./menu')}>{({ Menu }) => <Menu session={session} onClose={close} />}</LazyPart>
        </Dialog>
      )}
    </>
  );
}
