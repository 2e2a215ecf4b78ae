import type { ComponentChildren } from 'preact';
import { Switch } from '../../ui/fields';
import { useDraft } from '../../ui/hooks';
import { notify, notifyError } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { ReadyMessage } from './ready-message';
import { isNotified, obstacleAt, troubleAt, turnOff, turnOn } from './subscription';
import { t } from './words';

/** The menu's section: this device's switch, the host's call, and a message to send by hand. */
export function NotificationSettings({ session }: SessionProps): ComponentChildren {
  const { connection, isHost } = session;
  const trouble = troubleAt(session);
  const [on, setOn] = useDraft(isNotified(session), async (wanted) => {
    await (wanted ? turnOn(connection) : turnOff(connection));
  });
  const call = (): Promise<void> => connection.callTogether().then(() => notify(t('call.done')));

  return (
    <div class="stack">
      <div>
        {obstacleAt(session) === null && (
          <Switch label={t('switch')} on={on} onChange={(wanted) => void setOn(wanted).catch(notifyError)} />
        )}
        <p role="status" class={trouble ? undefined : 'soft'}>
          {trouble ? t(`obstacle.${trouble}`) : t('help')}
        </p>
      </div>
      {isHost && <RequestButton label={t('call.button')} run={call} />}
      <ReadyMessage session={session} />
    </div>
  );
}
