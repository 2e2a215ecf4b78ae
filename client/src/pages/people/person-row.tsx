import type { Seat } from '@three-skulls/shared/engine/game';
import type { PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Name } from '../../ui/name';
import { Portrait } from '../../ui/portrait';
import type { SessionProps, TableSession } from '../parts/session';
import './people.css';
import { t } from '../words';
import { isIgnored, setIgnored } from '../chat/notices';
import { Dialog } from '../../ui/dialog';
import { Switch } from '../../ui/fields';
import { notifyError } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import { useDraft } from '../../ui/hooks';
import { shownName } from '../../ui/text/names';

interface RowProps extends SessionProps {
  readonly person: PersonInfo;
  readonly seat?: Seat;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function PersonRow({ session, person, seat, children }: RowProps): ComponentChildren {
  const [managing, setManaging] = useState(false);
  const name = shownName(person);
  return (
    <li class={seat === undefined ? 'person watcher' : 'person'}>
      <Portrait look={person.look} seat={seat} />
      <div class="person-words">
        <span class="person-name">
          <Name name={name} />
        </span>
        <span class="person-tags">{tagsOf(session, person).join(' · ')}</span>
      </div>
      {children}
      {person.bot === null && person !== session.me && (
        <Button look="quiet" aria-label={t('people.more', { name })} onClick={() => setManaging(true)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            {[4, 12, 20].map((y) => (
              <circle key={y} cx="12" cy={y} r="2.5" />
            ))}
          </svg>
        </Button>
      )}
      {managing && <PersonDialog session={session} person={person} onClose={() => setManaging(false)} />}
    </li>
  );
}

function tagsOf({ table, me }: TableSession, person: PersonInfo): string[] {
  if (person.bot) return [t(`people.tag.bot.${person.bot}`)];
  const seat = table.phase === 'playing' ? table.seats.find(({ personId }) => personId === person.id) : undefined;
  return [
    person === me && t('people.tag.you'),
    table.owners.some(({ id }) => id === person.id) && t('people.tag.owner'),
    person.id === table.hostId && t('people.tag.host'),
    table.settings.pace === 'slow'
      ? person.connected && person !== me && t('people.tag.here')
      : !person.connected && t('people.tag.away'),
    table.idleIds.includes(person.id) && t('people.tag.idle'),
    seat?.standIn === true && t(seat.resigned ? 'people.tag.resigned' : 'people.tag.standIn'),
    person.muted && t('people.tag.muted'),
    person.wantsSeat !== null && t('people.tag.asking'),
  ].filter((tag) => tag !== false);
}

interface PersonProps extends SessionProps {
  readonly person: PersonInfo;
  readonly onClose: () => void;
}

/** What can be done about another person: little by anyone, and more by the host. */
function PersonDialog({ session: { connection, table, isHost }, person, onClose }: PersonProps): ComponentChildren {
  const { id } = person;
  const ownsTable = table.owners.some((owner) => owner.id === id);
  const name = shownName(person);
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
              {!ownsTable && (
                <RequestButton
                  look="danger"
                  label={t('people.removePerson')}
                  confirm={t('people.removeAsk', { name })}
                  run={() => connection.remove(id).then(onClose)}
                />
              )}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
