import type { TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { Fold } from '../parts/fold';
import { t } from './words';

/** The hash that binds the server to this match's deals and rolls. */
export function FairDice({ table: { match } }: { readonly table: TableInfo }): ComponentChildren {
  return (
    match && (
      <Fold title={t('fairDice')}>
        <code class="hash">{match.commitment}</code>
      </Fold>
    )
  );
}
