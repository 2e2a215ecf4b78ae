import type { Seat } from '@three-skulls/shared/engine/game';
import type { PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { RequestButton } from '../../ui/task';
import type { TableSession, SessionProps } from '../parts/session';
import { isUnanswered, ownClaim, startClaim, withdrawClaim } from './own-claim';
import { PersonRow } from './person-row';
import { Watchers } from './watchers';
import { shownName } from '../../ui/text/names';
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

function AskButton({ session, holder, seat }: AskProps): ComponentChildren {
  const { connection, table, me, isHost } = session;
  const name = shownName(holder);
  if (me?.wantsSeat === seat)
    return <RequestButton label={t('people.withdraw')} run={() => connection.askForSeat(null)} />;
  if (!holder.bot && !table.seats[seat]?.resigned) return <ClaimButton session={session} holder={holder} />;

  async function ask(): Promise<void> {
    await connection.askForSeat(seat);
    // Nobody answers their own request, except a host who takes back the seat that they resigned.
    if (isHost && holder === me) await connection.answerSeatRequest(holder.id, true);
  }
  return <RequestButton label={t('people.ask')} aria-label={t('people.askNamed', { name })} run={ask} />;
}

/** An absent person's seat goes only to that person, here on a device that they have borrowed. */
function ClaimButton({ session: { connection }, holder }: Omit<AskProps, 'seat'>): ComponentChildren {
  const person = { id: holder.id, name: shownName(holder), look: holder.look };
  if (isUnanswered(ownClaim.value) && ownClaim.value?.person.id === person.id)
    return <RequestButton label={t('people.withdraw')} run={() => withdrawClaim(connection)} />;
  return (
    <Button
      label={t('people.claim.me')}
      aria-label={t('people.claim.meNamed', { name: person.name })}
      onClick={() => startClaim({ person, borrow: true })}
    />
  );
}
