import type { PersonCard } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ErrorText, Switch } from '../../ui/fields';
import { useTask } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { enterAs, tabGuestAt } from '../parts/tab-guest';
import { t } from '../words';
import { isSameName } from './names';
import { startClaim } from './own-claim';
import { RegularPicker, useAbsentRegulars } from './regulars';

interface NotMeProps extends SessionProps {
  readonly onClaimed?: () => void;
  readonly person: PersonCard;
  readonly onClose: () => void;
}

/** For whoever finds that a device has opened the table as someone else. */
export function NotMeDialog(props: NotMeProps): ComponentChildren {
  const {
    session,
    person: { name },
    onClose,
  } = props;
  const { code, seat } = session.connection;
  const isPlaying = session.table.phase === 'playing' && seat !== null;
  return (
    <Dialog title={t('people.identity.title')} onClose={onClose}>
      <div class="stack">
        {isPlaying ? <p>{t('people.identity.playing', { name })}</p> : <AnotherRegular {...props} />}
        <p class="soft">{t(tabGuestAt(code) ? 'people.identity.otherGuest' : 'people.identity.other', { name })}</p>
        <Button label={t('people.identity.join')} onClick={() => enterAs(code, { token: null })} />
      </div>
    </Dialog>
  );
}

function AnotherRegular({
  session: { connection, me },
  person: { name },
  onClose,
  onClaimed,
}: NotMeProps): ComponentChildren {
  const regulars = useAbsentRegulars(connection.code);
  const [choice, setChoice] = useState<boolean | null>(null);
  const task = useTask();
  if (regulars === null) return <p role="status">{t('ui.loading')}</p>;
  if (regulars.length === 0) return null;

  const isGuest = tabGuestAt(connection.code) !== null;
  // Someone who has ended up as "Ann (2)" wants to be Ann again for good. Anyone else is holding a friend's device.
  const borrow = isGuest || (choice ?? !regulars.some((regular) => isSameName(regular.name, name)));
  // One device cannot play two hands, so the table would end the loan as the match began.
  const mustStand = borrow && me?.seated === true && connection.table.phase !== 'playing';

  async function claim(person: PersonCard): Promise<void> {
    if (mustStand) await connection.setSeated(false);
    startClaim({ person, borrow });
    onClose();
    onClaimed?.();
  }

  return (
    <>
      <p>{t(`people.identity.${mustStand ? 'lendAndStand' : borrow ? 'lend' : 'become'}`, { name })}</p>
      {!isGuest && <Switch label={t('people.claim.borrowing')} on={borrow} onChange={setChoice} />}
      <RegularPicker regulars={regulars} busy={task.busy} onPick={(person) => task.run(() => claim(person))} />
      <ErrorText text={task.fault} />
    </>
  );
}
