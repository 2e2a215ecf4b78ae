import { displayName } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Portrait } from '../../ui/portrait';
import { LazyPart } from '../parts/lazy-part';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

interface IdentityProps extends SessionProps {
  /** Called once this person has said that they are someone else. */
  readonly onClaimed?: () => void;
}

/** Says whom the table takes this device for, and offers to change that. */
export function Identity({ session, onClaimed }: IdentityProps): ComponentChildren {
  const [open, setOpen] = useState<'profile' | 'not-me' | null>(null);
  const { me, lender } = session;
  if (!me || lender) return null;

  const person = { id: me.id, name: displayName(me), look: me.look };
  const onClose = (): void => setOpen(null);
  return (
    <div class="identity">
      <Portrait look={me.look} />
      <p>{t('people.identity.youAre', { name: person.name })}</p>
      <div class="identity-buttons">
        <Button look="quiet" label={t('people.profile.title')} onClick={() => setOpen('profile')} />
        <Button look="quiet" label={t('people.identity.notMe')} onClick={() => setOpen('not-me')} />
      </div>
      {open === 'profile' && (
        <LazyPart load={() => import('./profile')}>
          {({ ProfileDialog }) => <ProfileDialog {...{ session, person, onClose }} />}
        </LazyPart>
      )}
      {open === 'not-me' && (
        <LazyPart load={() => import('./not-me')}>
          {({ NotMeDialog }) => <NotMeDialog {...{ session, person, onClose, onClaimed }} />}
        </LazyPart>
      )}
    </div>
  );
}
