import type { HistoryPage } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { tokenFor } from '../parts/known-tables';
import { RequestButton } from '../../ui/task';
import './history.css';
import { PastMatch } from './past-match';
import { fetchHistory, removePadResult } from './requests';
import { t } from '../words';

interface HistoryProps {
  readonly code: string;
  readonly firstPage: HistoryPage;
  /** A result has been removed, so the standings are out of date too. */
  readonly onChange: () => void;
}

/** A table's matches, newest first, fetched a page at a time. */
export function History({ code, firstPage, onChange }: HistoryProps): ComponentChildren {
  const [{ entries, next }, setShown] = useState(firstPage);
  const token = tokenFor(code);

  async function showOlder(): Promise<void> {
    if (next === null) return;
    const older = await fetchHistory(code, next);
    setShown({ entries: [...entries, ...older.entries], next: older.next });
  }

  return (
    <section class="panel stack">
      <h2>{t('standings.history.title')}</h2>
      <ol class="plain-list" aria-label={t('standings.history.title')}>
        {entries.map((entry) => (
          <PastMatch
            key={entry.id}
            entry={entry}
            remove={token === null ? null : () => removePadResult(code, entry.id, token).then(onChange)}
          />
        ))}
      </ol>
      {firstPage.next !== null && (
        <RequestButton
          label={t(next === null ? 'standings.history.all' : 'standings.history.older')}
          unavailable={next === null}
          run={showOlder}
        />
      )}
    </section>
  );
}
