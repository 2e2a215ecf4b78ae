import { displayName, type PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { Command } from '../../ui/task';
import { OFFERED_LEVELS } from '../parts/quick-start';
import type { Visit, VisitProps } from '../parts/visit';
import { t as shell } from '../../ui/words';
import { PersonRow } from './person-row';
import { Watchers } from './watchers';
import { t } from './words';

function freeSeatsAt({ table }: Visit): number {
  return table.plan.seats.max - table.people.filter(({ seated }) => seated).length;
}

/** Who will play the next match, and who will watch it. */
export function Crew({ visit }: VisitProps): ComponentChildren {
  const { people, plan } = visit.table;
  const seated = people.filter((person) => person.seated);
  return (
    <section class="panel crew" aria-label={t('title')}>
      <div class="panel-head">
        <h2>{t('title')}</h2>
        <span class="soft">{t('seats', { count: seated.length, max: plan.seats.max })}</span>
      </div>
      <ul class="plain-list people" aria-label={t('players')}>
        {seated.map((person, seat) => (
          <PersonRow key={person.id} visit={visit} person={person} seat={seat}>
            <SeatingButton visit={visit} person={person} />
          </PersonRow>
        ))}
      </ul>
      {freeSeatsAt(visit) > 0 && <FreeSeat visit={visit} />}
      <Watchers visit={visit} buttonsFor={(person) => <SeatingButton visit={visit} person={person} />} />
    </section>
  );
}

function SeatingButton({ visit, person }: VisitProps & { readonly person: PersonInfo }): ComponentChildren {
  const { connection, me, isHost } = visit;
  const { id, seated, bot } = person;
  const name = displayName(person);
  if (!seated && freeSeatsAt(visit) <= 0) return null;
  if (person === me) {
    return (
      <Command class={seated ? 'quiet' : 'primary'} run={() => connection.setSeated(!seated)}>
        {t(seated ? 'stand' : 'sit')}
      </Command>
    );
  }
  if (!isHost) return null;
  if (bot) {
    return (
      <Command class="quiet" label={t('removeNamed', { name })} run={() => connection.remove(id)}>
        {t('remove')}
      </Command>
    );
  }
  const verb = seated ? 'unseat' : 'seatOther';
  return (
    <Command class="quiet" label={t(`${verb}Named`, { name })} run={() => connection.setSeated(!seated, id)}>
      {t(verb)}
    </Command>
  );
}

function FreeSeat({ visit }: VisitProps): ComponentChildren {
  if (!visit.isHost) return <p class="free-seat soft">{t('freeSeats', { count: freeSeatsAt(visit) })}</p>;
  return (
    <div class="free-seat">
      <span class="soft">{t('freeSeat')}</span>
      {OFFERED_LEVELS.map((level) => (
        <Command key={level} label={t(`addBot.${level}`)} run={() => visit.connection.addBot(level)}>
          {shell(`level.${level}`)}
        </Command>
      ))}
    </div>
  );
}
