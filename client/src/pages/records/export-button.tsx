import type { MatchRecord } from '@three-skulls/shared/engine/record';
import save from 'glyph:save-arrow';
import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/browser/storage';
import { t } from '../words';

export function ExportButton({ record }: { readonly record: MatchRecord }): ComponentChildren {
  const name = `${record.game}-${record.endedAt.slice(0, 10)}-${record.commitment.slice(0, 8)}.json`;
  return (
    <Button
      glyph={save}
      label={t('records.export')}
      onClick={() => saveFile(name, 'application/json', JSON.stringify(record))}
    />
  );
}
