import type { Seat } from '@three-skulls/shared/engine/game';
import { displayName, type PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Portrait } from '../../ui/portrait';
import type { TableSession, SessionProps } from '../parts/session';
import './people.css';
import { PersonDialog } from './person-dialog';
import { t } from '../words';

interface RowProps extends SessionProps {
  readonly person: PersonInfo;
  readonly seat?: Seat;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function PersonRow({ session, person, seat, children }: RowProps): ComponentChildren {
  const [managing, setManaging] = useState(false);
  const name = displayName(person);
  return (
    <li class={seat === undefined ? 'person watcher' : 'person'}>
      <Portrait look={person.look} seat={seat} />
      <div class="person-words">
        <bdi class="person-name">{name}</bdi>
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
  if (person.bot) return [t('people.tag.bot', { level: t(`level.${person.bot}`) })];
  const seat = table.phase === 'playing' ? table.seats.find(({ personId }) => personId === person.id) : undefined;
  return [
    person === me && t('people.tag.you'),
    person.id === table.hostId && t('people.tag.host'),
    !person.connected && t('people.tag.away'),
    seat?.standIn === true && t(seat.resigned ? 'people.tag.resigned' : 'people.tag.standIn'),
    person.muted && t('people.tag.muted'),
    person.wantsSeat !== null && t('people.tag.asking'),
  ].filter((tag) => tag !== false);
}
