import type { Seat } from '@three-skulls/shared/engine/game';
import { displayName, type PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { RequestButton } from '../../ui/task';
import type { TableSession, SessionProps } from '../parts/session';
import { PersonRow } from './person-row';
import { Watchers } from './watchers';
import { t } from '../words';

/** The seats that this person could ask the host for. Someone who has seen one hand can only ask for that one back. */
export function seatsOnOffer({ connection, table }: TableSession): Seat[] {
  if (connection.seat !== null || table.phase !== 'playing') return [];
  const resignedFrom = table.seats.findIndex(({ personId }) => personId === connection.personId);
  if (resignedFrom >= 0) return [resignedFrom];
  return table.seats.flatMap(({ personId, resigned }, seat) => {
    const holder = table.people.find(({ id }) => id === personId);
    return resigned || holder?.bot || !holder?.connected ? [seat] : [];
  });
}

/** Who plays the running match, and who watches it. */
export function MatchPeople({ session }: SessionProps): ComponentChildren {
  const { seats, people } = session.table;
  const onOffer = seatsOnOffer(session);
  return (
    <>
      <ul class="plain-list people" aria-label={t('people.players')}>
        {seats.map(({ personId }, seat) => {
          const person = people.find(({ id }) => id === personId);
          return (
            person && (
              <PersonRow key={personId} session={session} person={person} seat={seat}>
                {onOffer.includes(seat) && <AskButton session={session} holder={person} seat={seat} />}
              </PersonRow>
            )
          );
        })}
      </ul>
      <Watchers session={session} />
    </>
  );
}

interface AskProps extends SessionProps {
  readonly holder: PersonInfo;
  readonly seat: Seat;
}

function AskButton({ session: { connection, me, isHost }, holder, seat }: AskProps): ComponentChildren {
  if (me?.wantsSeat === seat)
    return <RequestButton label={t('people.withdraw')} run={() => connection.askForSeat(null)} />;

  async function ask(): Promise<void> {
    await connection.askForSeat(seat);
    if (isHost) await connection.answerSeatRequest(connection.personId, true);
  }
  return (
    <RequestButton label={t('people.ask')} aria-label={t('people.askNamed', { name: displayName(holder) })} run={ask} />
  );
}
