import type { TableSummary } from '@three-skulls/shared/protocol/http';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorText, Form, NameField } from '../../ui/fields';
import { Button } from '../../ui/button';
import type { TableConnection } from '../../connection/table-connection';
import { findListing } from '../../games/registry';
import { titleOf } from '../parts/game-info';
import { canSit } from '../home/table-lists';
import { Cover } from '../parts/cover';
import { Page } from '../../ui/page';
import { useTask } from '../../ui/task';
import { rememberedName, rememberName } from '../parts/remembered';
import { isRefusal, join } from './entry';
import { t } from '../words';

interface JoinPageProps {
  readonly summary: TableSummary;
  readonly onJoined: (connection: TableConnection) => void;
}

/** What an invited friend sees first: a name and one tap seat them. */
export function JoinPage({ summary, onJoined }: JoinPageProps): ComponentChildren {
  const [name, setName] = useState(rememberedName);
  const [seatOnOffer, setSeatOnOffer] = useState(canSit(summary));
  const task = useTask();
  const listing = findListing(summary.game);

  function submit(watch: boolean): void {
    task.run(async () => {
      try {
        onJoined(await join(summary.code, { name: name.trim(), watch }));
        rememberName(name.trim());
      } catch (error) {
        if (isRefusal(error, 'table-full', 'match-running')) setSeatOnOffer(false);
        throw error;
      }
    });
  }

  return (
    <Page title={t('table.door.title')} tab={t('tableName', { code: summary.code })}>
      <Form class="panel door" onSubmit={() => submit(!seatOnOffer)}>
        {listing && <Cover listing={listing} />}
        <div class="stack">
          <div>
            <p>{t('table.door.invited', { host: summary.host })}</p>
            <h2>{titleOf(summary.game)}</h2>
            {summary.players.length > 0 && (
              <p class="soft">{t('table.door.players', { names: summary.players.join(', ') })}</p>
            )}
          </div>
          <Obstacle summary={summary} />
          <NameField name={name} onInput={setName} />
          <ErrorText text={task.fault} />
          <div class="door-buttons">
            <button class="button primary large" aria-disabled={task.busy}>
              {t(seatOnOffer ? 'table.door.sit' : 'table.door.watch')}
            </button>
            {seatOnOffer && (
              <Button label={t('table.door.watch')} aria-disabled={task.busy} onClick={() => submit(true)} />
            )}
          </div>
        </div>
      </Form>
    </Page>
  );
}

function Obstacle({ summary }: { readonly summary: TableSummary }): ComponentChildren {
  if (summary.locked) return <p>{t('table.door.locked')}</p>;
  if (summary.phase === 'playing') return <p>{t('table.door.playing')}</p>;
  return summary.freeSeats === 0 && <p>{t('table.door.full')}</p>;
}
