import type { Nudge } from '@three-skulls/shared/protocol/people';
import { displayName, type PersonInfo, type TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { useSecondsLeft } from '../../kit/components/countdown';
import { playSound } from '../../kit/sound';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { notifyError } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import type { SessionProps, TableSession } from '../parts/session';
import { t } from '../words';
import type { BannerProps, MessageProps } from './banner';
import './banners.css';
import { useHasLasted } from '../../ui/hooks';

/** A nudge is offered after the table's grace period, or after this long if that is longer. */
const MAX_WAIT_SECONDS = 60;
const RING_EVERY_SECONDS = 5;
const BUZZ_MS = [200, 100, 200];

/** Those who are connected, and without whom the table cannot go on. Someone absent has a countdown of their own. */
function awaitedAt({ phase, paused, seats, people, hostId, idleIds }: TableInfo): PersonInfo[] {
  const asked = seats.filter(({ asked, standIn }) => asked && !standIn).map(({ personId }) => personId);
  const ids = phase !== 'playing' || paused === 'host' ? [hostId] : paused === null ? asked : [];
  return people.filter(({ id, bot, connected }) => ids.includes(id) && !bot && connected && !idleIds.includes(id));
}

/** Whom this person could nudge: nobody until the table has stood still for a while, and nobody at a slow one. */
function useOverdue({ connection, table, me }: TableSession): PersonInfo[] {
  const moment = [table.phase, table.paused, table.hostId, connection.step, table.nudges.length].join('/');
  const seconds = Math.min(table.settings.graceSeconds, MAX_WAIT_SECONDS);
  const isOverdue = useHasLasted(moment, seconds * 1000);

  const awaited = awaitedAt(table);
  const mayNudge = table.settings.pace !== 'slow' && me?.seated && !awaited.includes(me);
  return mayNudge && isOverdue ? awaited : [];
}

/** The offer to nudge whoever keeps the table waiting, and the countdown of anyone else who has been nudged. */
export function NudgeOffers({ session, Card = ButtonsOnly }: SessionProps & Partial<MessageProps>): ComponentChildren {
  const { connection, table } = session;
  const overdue = useOverdue(session);
  return table.people.map((person) => {
    const { id } = person;
    const name = displayName(person);
    const nudge = table.nudges.find(({ personId }) => personId === id && id !== connection.personId);
    return (
      (nudge !== undefined || overdue.includes(person)) && (
        <Card key={id} text={t('people.nudge.waiting', { name })}>
          {nudge ? (
            <TimeToAnswer nudge={nudge} />
          ) : (
            <RequestButton label={t('people.nudge.offer', { name })} run={() => connection.nudge(id)} />
          )}
        </Card>
      )
    );
  });
}

/** For a place that already says whom the table is waiting for. */
function ButtonsOnly({ children }: BannerProps): ComponentChildren {
  return children;
}

function TimeToAnswer({ nudge }: { readonly nudge: Nudge }): ComponentChildren {
  return (
    <span class="nudge-sent" role="timer" aria-live="off">
      {t('people.nudge.sent', { count: useSecondsLeft(nudge.countdown) ?? 0 })}
    </span>
  );
}

/** Covers the screen of someone who has been nudged, or played past. Any way of closing it says that they are there. */
export function StillThere({ session: { connection, table } }: SessionProps): ComponentChildren {
  const nudge = table.nudges.find(({ personId }) => personId === connection.personId);
  if (!nudge && !table.idleIds.includes(connection.personId)) return null;

  const answer = (): void => void connection.stillHere().catch(notifyError);
  const role = table.phase === 'playing' && connection.seat !== null ? 'seat' : 'host';
  return (
    <Dialog title={t(nudge ? 'people.nudge.title' : 'people.idle.title')} onClose={answer}>
      <div class="stack still-there">
        {nudge && <Alarm nudge={nudge} />}
        <p role="alert">{t(nudge ? `people.nudge.${role}` : `people.idle.${role}`)}</p>
        <Button look="primary large" label={t('people.nudge.here')} autoFocus onClick={answer} />
      </div>
    </Dialog>
  );
}

function Alarm({ nudge: { countdown } }: { readonly nudge: Nudge }): ComponentChildren {
  const seconds = useSecondsLeft(countdown) ?? 0;
  useEffect(() => {
    playSound('turn');
    // A browser reports an error if a page vibrates before it has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [Math.ceil(seconds / RING_EVERY_SECONDS)]);
  return (
    <p class="still-there-seconds" role="timer">
      {seconds}
    </p>
  );
}
