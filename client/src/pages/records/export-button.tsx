import type { MatchRecord } from '@three-skulls/shared/engine/record';
import save from 'glyph:save-arrow';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../ui/icon';
import { saveFile } from '../../ui/browser/save-file';
import { t } from '../words';

export function ExportButton({ record }: { readonly record: MatchRecord }): ComponentChildren {
  const name = `${record.game}-${record.endedAt.slice(0, 10)}-${record.commitment.slice(0, 8)}.json`;
  return (
    <button type="button" class="button" onClick={() => saveFile(name, 'application/json', JSON.stringify(record))}>
      <Icon glyph={save} />
      {t('records.export')}
    </button>
  );
}
