import type { HistoryPage } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { tokenFor } from '../parts/known-tables';
import { RequestButton } from '../../ui/task';
import { Fetched, NoMatches } from './fetched';
import './history.css';
import { PastMatch } from './past-match';
import { fetchHistory, removePadResult } from './requests';
import { CsvLink } from './table-actions';
import { t } from './words';

/** A table's matches, newest first, fetched a page at a time. */
export function History({ code }: { readonly code: string }): ComponentChildren {
  return (
    <Fetched load={() => fetchHistory(code, undefined)} about={code}>
      {(firstPage) => <Matches code={code} firstPage={firstPage} />}
    </Fetched>
  );
}

function Matches({ code, firstPage }: { readonly code: string; readonly firstPage: HistoryPage }): ComponentChildren {
  const [{ entries, next }, setShown] = useState(firstPage);
  const token = tokenFor(code);
  if (entries.length === 0 && next === null) return <NoMatches />;

  async function showOlder(): Promise<void> {
    if (next === null) return;
    const older = await fetchHistory(code, next);
    setShown((shown) => ({ entries: [...shown.entries, ...older.entries], next: older.next }));
  }

  function drop(id: string): void {
    setShown((shown) => ({ ...shown, entries: shown.entries.filter((entry) => entry.id !== id) }));
  }

  return (
    <>
      <section class="panel stack">
        <h2>{t('standings.history.title')}</h2>
        <ol class="plain-list" aria-label={t('standings.history.title')}>
          {entries.map((entry) => (
            <PastMatch
              key={entry.id}
              entry={entry}
              remove={token === null ? null : () => removePadResult(code, entry.id, token).then(() => drop(entry.id))}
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
      <CsvLink code={code} sheet="history" />
    </>
  );
}
