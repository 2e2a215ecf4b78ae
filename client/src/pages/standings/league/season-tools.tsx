import { foldName } from '@three-skulls/shared/protocol/names';
import { MAX_MIN_MATCHES } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { ErrorText, Form, NumberField } from '../../../ui/fields';
import { useDraft } from '../../../ui/hooks';
import { notifyError } from '../../../ui/notices';
import { useTask } from '../../../ui/task';
import type { SessionProps } from '../../parts/session';
import { t } from '../words';

interface SeasonToolsProps extends SessionProps {
  readonly onStarted: () => void;
}

/** What an owner can change about the league. */
export function SeasonTools({ session, onStarted }: SeasonToolsProps): ComponentChildren {
  const { connection, table } = session;
  const [isNaming, setNaming] = useState(false);
  const [minimum, setMinimum] = useDraft(table.settings.minMatches, (minMatches) =>
    connection.configure({ minMatches }),
  );

  function started(): void {
    setNaming(false);
    onStarted();
  }

  return (
    <section class="panel season-tools" aria-label={t('standings.seasons.tools')}>
      <NumberField
        label={t('standings.seasons.minimum')}
        value={minimum}
        min={1}
        max={MAX_MIN_MATCHES}
        onChange={(matches) => void setMinimum(matches).catch(notifyError)}
      />
      <Button label={t('standings.seasons.new')} onClick={() => setNaming(true)} />
      {isNaming && (
        <Dialog title={t('standings.seasons.new')} onClose={() => setNaming(false)}>
          <NewSeason session={session} onStarted={started} />
        </Dialog>
      )}
    </section>
  );
}

function NewSeason({ session: { connection, table }, onStarted }: SeasonToolsProps): ComponentChildren {
  const [name, setName] = useState('');
  const task = useTask();
  // The server takes the running season's name for a second tap, and would say nothing.
  const isRunning = !task.busy && table.season !== null && foldName(table.season.name) === foldName(name);
  const start = (): void => task.run(() => connection.startSeason(name).then(onStarted));
  return (
    <Form class="stack" onSubmit={() => !isRunning && start()}>
      <p>{t('standings.seasons.warning')}</p>
      <label class="field">
        {t('standings.seasons.name')}
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          autoFocus
          required
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <ErrorText text={isRunning ? t('standings.seasons.running') : task.fault} />
      <button type="submit" class="button primary" aria-disabled={task.busy || isRunning}>
        {t('standings.seasons.start')}
      </button>
    </Form>
  );
}
