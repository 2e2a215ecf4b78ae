import type { PersonInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { RequestButton } from '../../ui/task';
import { OFFERED_LEVELS } from '../parts/quick-start';
import type { SessionProps, TableSession } from '../parts/session';
import { Identity } from './identity';
import { NudgeOffers } from './nudges';
import { PersonRow } from './person-row';
import { SeatOrder } from './seat-order';
import { Watchers } from './watchers';
import { t } from '../words';
import { titleOf } from '../parts/game-info';
import { shownName } from '../../ui/text/names';

function freeSeatsAt({ table }: TableSession): number {
  return table.plan.seats.max - table.people.filter(({ seated }) => seated).length;
}

/** Who will play the next match, and who will watch it. */
export function PlayerList({ session }: SessionProps): ComponentChildren {
  const { people, plan, phase } = session.table;
  const seated = people.filter((person) => person.seated);
  const [ordering, setOrdering] = useState(false);
  const mayOrder = session.isHost && seated.length > 1;
  return (
    <section class="panel crew" aria-label={t('people.title')}>
      <div class="panel-head">
        <h2>{t('people.title')}</h2>
        <span class="soft">{t('people.seats', { count: seated.length, max: plan.seats.max })}</span>
      </div>
      {ordering && mayOrder ? (
        <SeatOrder session={session} />
      ) : (
        <ul class="plain-list people" aria-label={t('people.players')}>
          {seated.map((person, seat) => (
            <PersonRow key={person.id} session={session} person={person} seat={seat}>
              <SeatingButton session={session} person={person} />
            </PersonRow>
          ))}
        </ul>
      )}
      {freeSeatsAt(session) > 0 && !(ordering && mayOrder) && <FreeSeat session={session} />}
      <div class="row crew-buttons">
        {phase !== 'lobby' && <NudgeOffers session={session} />}
        {mayOrder && (
          <Button
            look={ordering ? 'primary' : 'quiet'}
            label={t(ordering ? 'people.order.done' : 'people.order.change')}
            onClick={() => setOrdering(!ordering)}
          />
        )}
      </div>
      <Watchers session={session} buttonsFor={(person) => <SeatingButton session={session} person={person} />} />
      <Identity session={session} />
    </section>
  );
}

function SeatingButton({ session, person }: SessionProps & { readonly person: PersonInfo }): ComponentChildren {
  const { connection, me, isHost } = session;
  const { id, seated, bot } = person;
  const name = shownName(person);
  if (!seated && freeSeatsAt(session) <= 0) return null;
  if (person === me) {
    return (
      <RequestButton
        look={seated ? 'quiet' : 'primary'}
        label={t(seated ? 'people.stand' : 'people.sit')}
        run={() => connection.setSeated(!seated)}
      />
    );
  }
  if (!isHost) return null;
  if (bot) {
    return (
      <RequestButton
        look="quiet"
        label={t('people.remove')}
        aria-label={t('people.removeNamed', { name })}
        run={() => connection.remove(id)}
      />
    );
  }
  const verb = seated ? 'unseat' : 'seatOther';
  return (
    <RequestButton
      look="quiet"
      label={t(`people.${verb}`)}
      aria-label={t(`people.${verb}Named`, { name })}
      run={() => connection.setSeated(!seated, id)}
    />
  );
}

function FreeSeat({ session }: SessionProps): ComponentChildren {
  if (!session.isHost) return <p class="free-seat soft">{t('people.freeSeats', { count: freeSeatsAt(session) })}</p>;
  return (
    <div class="free-seat">
      <span class="soft">{t('people.freeSeat')}</span>
      {OFFERED_LEVELS.map((level) => (
        <RequestButton
          key={level}
          label={t(`level.${level}`)}
          aria-label={t(`people.addBot.${level}`)}
          run={() => session.connection.addBot(level)}
        />
      ))}
    </div>
  );
}

/** Why a match cannot start with those who are seated, or `null` if it can. */
export function whyCannotStart({ people, plan }: TableInfo): string | null {
  const seated = people.filter((person) => person.seated).length;
  const { min, max } = plan.seats;
  const game = titleOf(plan.game);
  if (seated < min) return t('lobby.tooFew', { game, count: min - seated });
  return seated > max ? t('lobby.tooMany', { game, max, count: seated - max }) : null;
}
