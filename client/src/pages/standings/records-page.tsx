import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { MessagePage, Page } from '../../ui/page';
import { Waiting } from '../../ui/lazy';
import { useLoaded } from '../../ui/hooks';
import { DeleteTable } from './table-actions';
import { fetchSummary } from './requests';
import { TableRecords } from './table-records';
import { errorMessage } from '../../ui/notices';
import { t } from './words';

export function RecordsPage({ code }: { readonly code: string }): ComponentChildren {
  // Asked for first and alone, so that a mistyped code counts once against the limit on wrong ones.
  const { value: summary, error } = useLoaded(() => fetchSummary(code), code);
  if (summary === undefined && error === undefined) return <Waiting />;
  if (isRefusal(error, 'unknown-table')) return <MessagePage title={t('standings.title')} text={errorMessage(error)} />;
  return (
    <Page title={t('standings.title')} back={{ href: tablePath(code), label: t('standings.table', { code }) }}>
      <TableRecords code={code}>{summary && <DeleteTable code={code} />}</TableRecords>
    </Page>
  );
}
