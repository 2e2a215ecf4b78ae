import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { notify } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import type { MessageProps } from '../people/banner';
import { readChoices, rememberNotNow } from './choices';
import { awaitedOthers, ReadyMessage } from './ready-message';
import { isNotified, troubleAt, turnOn } from './subscription';
import { t } from './words';

/** Our own question, before the browser's. Where notifications cannot work, it says why and offers a message instead. */
export function Offer({ session, Card }: MessageProps): ComponentChildren {
  const [stage, setStage] = useState<'asking' | 'telling' | 'done'>('asking');
  const { connection } = session;
  const { wanted, off } = readChoices();
  const trouble = troubleAt(session);

  async function accept(): Promise<void> {
    if (await turnOn(connection)) notify(t('turnedOn'));
    else setStage('telling');
  }

  if (stage === 'telling') {
    return (
      <Dialog title={t('title')} onClose={() => setStage('done')}>
        <div class="stack">
          {trouble && <p>{t(`obstacle.${trouble}`)}</p>}
          <ReadyMessage session={session} />
        </div>
      </Dialog>
    );
  }
  if (stage === 'done' || wanted === false || off.includes(connection.code) || isNotified(session)) return null;

  // A borrower's answer is not the answer of the device's owner.
  const decline = trouble === 'borrowed' ? () => setStage('done') : rememberNotNow;
  const notNow = <Button label={t('notNow')} onClick={decline} />;
  if (trouble === null) {
    return (
      <Card text={t('offer')}>
        {notNow}
        <RequestButton look="primary" label={t('yes')} run={accept} />
      </Card>
    );
  }
  return (
    awaitedOthers(session).some(({ connected }) => !connected) && (
      <Card text={t(`obstacle.${trouble}`)}>
        {notNow}
        <Button look="primary" label={t('message.open')} onClick={() => setStage('telling')} />
      </Card>
    )
  );
}
