import type { HistoryPage } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../../shell/parts/fields';
import { useTask } from '../../shell/parts/task';
import './history.css';
import { PastMatch } from './past-match';
import { fetchHistory } from './requests';
import { t } from './words';

interface HistoryProps {
  readonly code: string;
  readonly firstPage: HistoryPage;
}

/** A table's matches, newest first, a page at a time. */
export function History({ code, firstPage }: HistoryProps): ComponentChildren {
  /** From the first page to the one that is shown, so that going back needs no request. */
  const [trail, setTrail] = useState([firstPage]);
  const task = useTask();
  const { entries, next } = trail.at(-1) ?? firstPage;

  function newer(): void {
    if (trail.length > 1 && !task.busy) setTrail(trail.slice(0, -1));
  }

  function older(): void {
    if (next !== null) task.run(async () => setTrail([...trail, await fetchHistory(code, next)]));
  }

  return (
    <section class="panel stack">
      <div class="records-heading">
        <h2>{t('history.title')}</h2>
        {firstPage.next !== null && (
          <nav class="row" aria-label={t('history.pages')}>
            <button type="button" class="button" aria-disabled={trail.length === 1} onClick={newer}>
              {t('history.newer')}
            </button>
            <span class="soft" role="status">
              {t('history.page', { page: trail.length })}
            </span>
            <button type="button" class="button" aria-disabled={next === null || task.busy} onClick={older}>
              {t('history.older')}
            </button>
          </nav>
        )}
      </div>
      <Fault text={task.fault} />
      <ol class="plain-list" aria-label={t('history.title')}>
        {entries.map((entry) => (
          <PastMatch key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
}
