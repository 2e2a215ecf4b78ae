import { displayName, type PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { isIgnored, setIgnored } from '../chat/notices';
import { Dialog } from '../../ui/dialog';
import { Switch } from '../../ui/fields';
import { notifyError } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { useDraft } from '../../ui/hooks';
import { t } from '../words';

interface PersonProps extends SessionProps {
  readonly person: PersonInfo;
  readonly onClose: () => void;
}

/** What can be done about another person: little by anyone, and more by the host. */
export function PersonDialog({ session: { connection, isHost }, person, onClose }: PersonProps): ComponentChildren {
  const { id } = person;
  const name = displayName(person);
  const [muted, setMuted] = useDraft(person.muted, (mute) => connection.mute(id, mute));
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="fields">
        <Switch label={t('people.ignore')} on={isIgnored(id)} onChange={(on) => setIgnored(id, on)} />
        {isHost && (
          <>
            <Switch label={t('people.mute')} on={muted} onChange={(on) => void setMuted(on).catch(notifyError)} />
            <div class="menu-commands">
              {person.connected && (
                <RequestButton label={t('people.makeHost')} run={() => connection.makeHost(id).then(onClose)} />
              )}
              <RequestButton
                look="danger"
                label={t('people.removePerson')}
                confirm={t('people.removeAsk', { name })}
                run={() => connection.remove(id).then(onClose)}
              />
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
