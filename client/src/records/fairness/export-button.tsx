import type { MatchRecord } from '@three-skulls/shared/engine/record';
import save from 'glyph:save-arrow';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../shell/parts/icon';
import { t } from '../words';

/** Safari reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

export function ExportButton({ record }: { readonly record: MatchRecord }): ComponentChildren {
  return (
    <button type="button" class="button" onClick={() => download(record)}>
      <Icon glyph={save} />
      {t('export')}
    </button>
  );
}

function download(record: MatchRecord): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  const name = `${record.game}-${record.endedAt.slice(0, 10)}-${record.commitment.slice(0, 8)}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
