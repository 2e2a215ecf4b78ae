import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadFonts } from '../../ui/art/picture';
import { Button } from '../../ui/button';
import { JoinForm } from '../home/join-form';
import { Lazy, OutdatedPage, Waiting } from '../../ui/lazy';
import { MessagePage, Page } from '../../ui/page';
import { errorMessage } from '../../ui/notices';
import { entryCount } from '../parts/tab-guest';
import { enter, type Entry } from './entry';
import { JoinPage } from './join-page';
import { TableScreen } from './table-screen';
import '../table-frame/table.css';
import { t } from '../words';

type Progress = Entry | { readonly waiting: 'entering' | 'retrying' } | { readonly refusal: unknown };

/** Everything at a table's address, from joining to the results. */
export function TablePage({ code }: { readonly code: string }): ComponentChildren {
  return <TableEntry key={entryCount.value} code={code} />;
}

function TableEntry({ code }: { readonly code: string }): ComponentChildren {
  const [progress, setProgress] = useState<Progress>({ waiting: 'entering' });
  const [attempt, setAttempt] = useState(0);
  const tryAgain = (): void => setAttempt((attempts) => attempts + 1);

  // Every screen of a table needs the fonts, and the line is idle while the first is being laid out.
  useLayoutEffect(() => void loadFonts(), []);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const show = (next: Progress): void => {
      if (!leaving.signal.aborted) setProgress(next);
      else if ('connection' in next) void next.connection.close();
    };
    show({ waiting: 'entering' });
    enter(code, leaving.signal, () => show({ waiting: 'retrying' })).then(show, (refusal: unknown) =>
      show({ refusal }),
    );
    // A private link that is pasted over the table's own address does not load the page again.
    addEventListener('hashchange', tryAgain, { signal: leaving.signal });
    return () => leaving.abort();
  }, [code, attempt]);

  if ('connection' in progress) return <TableScreen connection={progress.connection} />;
  if ('summary' in progress) return <JoinPage {...progress} onJoined={(connection) => setProgress({ connection })} />;
  if ('clash' in progress)
    return (
      <Lazy key="link-choice" load={() => import('./link-choice')}>
        {({ LinkChoice }) => <LinkChoice code={code} clash={progress.clash} />}
      </Lazy>
    );
  if ('waiting' in progress) return <Waiting text={t(`table.${progress.waiting}`)} />;
  if (isRefusal(progress.refusal, 'wrong-version')) return <OutdatedPage />;
  if (isRefusal(progress.refusal, 'unknown-table')) return <UnknownTable code={code} />;
  return (
    <MessagePage title={t('table.refused.title')} text={errorMessage(progress.refusal)}>
      <Button look="primary" label={t('table.refused.retry')} onClick={tryAgain} />
    </MessagePage>
  );
}

function UnknownTable({ code }: { readonly code: string }): ComponentChildren {
  return (
    <Page title={t('table.unknown.title')} narrow>
      <div class="panel stack">
        <p role="alert">{t('table.unknown.text', { code })}</p>
        <JoinForm typed={code} />
      </div>
    </Page>
  );
}
