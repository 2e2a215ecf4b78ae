import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { playersAt } from '../../kit/playback/live-feed';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { RequestButton } from '../../ui/task';
import type { BannerProps } from '../people/banner';
import { MatchPeople, seatsOnOffer } from '../people/match-people';
import { describeOwnSeatRequest, mayAnswerSeatRequest } from '../people/seat-requests';
import type { SessionProps } from '../parts/session';
import { FloatingCard } from '../match/floating-card';
import { shownName } from '../../ui/text/names';
import { t } from '../words';

export function NewsCard({ text, children }: BannerProps): ComponentChildren {
  return <FloatingCard tone="news" {...{ text, children }} />;
}

export function PauseCard({ session: { connection, table, isHost } }: SessionProps): ComponentChildren {
  const reason = table.paused === 'empty' && table.settings.pace === 'slow' ? 'deserted' : table.paused;
  return (
    reason && (
      <FloatingCard tone="news" lead={t('match.paused.title')} text={t(`match.paused.${reason}`)}>
        {reason === 'deserted' && connection.seat !== null && (
          <RequestButton look="primary" label={t('match.paused.carryOn')} run={() => connection.stillHere()} />
        )}
        {isHost && table.paused === 'host' && (
          <RequestButton look="primary" label={t('match.paused.resume')} run={() => connection.setPaused(false)} />
        )}
      </FloatingCard>
    )
  );
}

/** Puts spectators' requests for a seat to whoever may answer them, one at a time. */
export function SeatRequest({ session }: SessionProps): ComponentChildren {
  const { connection, table } = session;
  const asker = table.people.find((person) => mayAnswerSeatRequest(session, person));
  const seat = table.seats[asker?.wantsSeat ?? -1];
  const holder = table.people.find(({ id }) => id === seat?.personId);
  if (!asker || !seat || !holder || table.phase !== 'playing') return null;

  const names = { name: shownName(asker), holder: shownName(holder) };
  const kind = asker === holder ? 'back' : holder.bot || seat.resigned ? 'bot' : 'person';
  return (
    <FloatingCard key={asker.id} tone="news" text={t(`match.request.${kind}`, names)}>
      <RequestButton label={t('match.request.refuse')} run={() => connection.answerSeatRequest(asker.id, false)} />
      <RequestButton
        look="primary"
        label={t('match.request.allow')}
        run={() => connection.answerSeatRequest(asker.id, true)}
      />
    </FloatingCard>
  );
}

/** Tells a spectator once that they could play. After that the seats are in the menu. */
export function SeatOffer({ session }: SessionProps): ComponentChildren {
  const { table, me } = session;
  const hasResigned = table.seats.some(({ personId }) => personId === me?.id);
  const players = playersAt(table);
  // A player who is away from a slow table has not left their seat.
  const isFree = (seat: number): boolean =>
    table.settings.pace !== 'slow' || Boolean(players[seat]?.bot ?? players[seat]?.resigned);
  const [state, setState] = useState<'offered' | 'choosing' | 'dismissed'>(
    hasResigned || !seatsOnOffer(session).some(isFree) ? 'dismissed' : 'offered',
  );
  if (table.phase !== 'playing') return null;
  if (state === 'choosing') {
    return (
      <Dialog title={t('match.offer.title')} onClose={() => setState('dismissed')}>
        <MatchPeople session={session} />
      </Dialog>
    );
  }
  if (me && me.wantsSeat !== null) return <FloatingCard tone="news" text={describeOwnSeatRequest(session)} />;
  return (
    state === 'offered' && (
      <FloatingCard tone="news" text={t('match.offer.text')}>
        <Button look="quiet" label={t('match.offer.dismiss')} onClick={() => setState('dismissed')} />
        <Button label={t('match.offer.choose')} onClick={() => setState('choosing')} />
      </FloatingCard>
    )
  );
}
