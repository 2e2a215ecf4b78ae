import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { t } from './words';

/** Buttons that lead to what the table has played. */
export function RecordsLinks({ table }: { readonly table: TableInfo }): ComponentChildren {
  return (
    <a class="button" href={`${tablePath(table.code)}/records`}>
      {t('standings')}
    </a>
  );
}
