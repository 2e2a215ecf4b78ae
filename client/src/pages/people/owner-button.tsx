import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { LazyPart } from '../parts/lazy-part';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

/** Opens the owner's tools, whose code is fetched only then. */
export function OwnerButton({ session }: SessionProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  if (!session.isOwner) return null;
  return (
    <>
      <Button label={t('people.owner.open')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('people.owner.title')} onClose={() => setOpen(false)}>
          <LazyPart load={() => import('./owner-tools')}>
            {({ OwnerTools }) => <OwnerTools session={session} />}
          </LazyPart>
        </Dialog>
      )}
    </>
  );
}
