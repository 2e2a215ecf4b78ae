import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import save from 'glyph:save-arrow';
import type { ComponentChildren } from 'preact';
import { forgetTable, knownTables } from '../parts/known-tables';
import { navigate, siteUrl } from '../../ui/browser/navigation';
import { Icon } from '../../ui/button';
import { notify } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import { t } from './words';

interface CsvLinkProps {
  readonly code: string;
  readonly sheet: 'league' | 'standings' | 'history';
  readonly query?: string;
}

export function CsvLink({ code, sheet, query = '' }: CsvLinkProps): ComponentChildren {
  return (
    <a class="button records-sheet" href={`${tableApiPath(code)}/${sheet}.csv${query}`} download>
      <Icon glyph={save} />
      {t(`standings.keeping.${sheet}`)}
    </a>
  );
}

/** Shown if this browser was an owner's when it was last at the table. The server checks that it still is. */
export function DeleteTable({ code }: { readonly code: string }): ComponentChildren {
  const known = knownTables().find((table) => table.code === code);
  if (!known?.owner) return null;
  return (
    <RequestButton
      look="danger"
      label={t('standings.keeping.delete')}
      confirm={t('standings.keeping.confirm')}
      run={() => deleteTable(code, known.token)}
    />
  );
}

async function deleteTable(code: string, token: string): Promise<void> {
  const { joinTable } = await import('../../connection');
  const connection = await joinTable(siteUrl, code, { token });
  try {
    await connection.deleteTable();
  } finally {
    await connection.close();
  }
  forgetTable(code);
  navigate('./', { replace: true });
  notify(t('standings.keeping.deleted'));
}
