import type { PersonInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import type { SessionProps } from '../parts/session';
import { PersonRow } from './person-row';
import { t } from '../words';

const SHOWN_AT_FIRST = 8;

/** Everyone who is here without a seat: in the running match, or else in the next one. */
export function watchersAt({ phase, people, seats }: TableInfo): PersonInfo[] {
  const plays = ({ id, seated }: PersonInfo): boolean =>
    phase === 'playing' ? seats.some(({ personId }) => personId === id) : seated;
  return people.filter((person) => person.connected && person.bot === null && !plays(person));
}

interface WatchersProps extends SessionProps {
  readonly buttonsFor?: (person: PersonInfo) => ComponentChildren;
}

export function Watchers({ session, buttonsFor }: WatchersProps): ComponentChildren {
  const [showAll, setShowAll] = useState(false);
  // In a crowd, one's own row must not be among those that are folded away.
  const watchers = watchersAt(session.table).sort(
    (one, other) => Number(other === session.me) - Number(one === session.me),
  );
  const count = watchers.length;
  if (count === 0) return null;

  return (
    <>
      <h3 class="people-title">{t('people.watching', { count })}</h3>
      <ul class="plain-list people" aria-label={t('people.watching', { count })}>
        {watchers.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((person) => (
          <PersonRow key={person.id} session={session} person={person}>
            {buttonsFor?.(person)}
          </PersonRow>
        ))}
      </ul>
      {!showAll && count > SHOWN_AT_FIRST && (
        <Button look="quiet" label={t('people.showAll', { count })} onClick={() => setShowAll(true)} />
      )}
    </>
  );
}
