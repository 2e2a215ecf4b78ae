import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import podium from 'glyph:podium';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import { ErrorText } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { useLoaded } from '../../ui/use-loaded';
import { t } from '../words';

/** Shows a table's records over its lobby or results, since leaving those would hang up. */
export function StandingsButton({ code }: { readonly code: string }): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon glyph={podium} />
        {t('records.standings')}
      </button>
      {open && (
        <Dialog title={t('records.standings')} shape="wide" onClose={() => setOpen(false)}>
          <LoadedRecords code={code} />
        </Dialog>
      )}
    </>
  );
}

function LoadedRecords({ code }: { readonly code: string }): ComponentChildren {
  const { value: part, error } = useLoaded(() => import('./table-records'));
  if (error !== undefined) return <ErrorText text={t('ui.fault.loading')} />;
  if (part === undefined) return <p role="status">{t('ui.loading')}</p>;
  return (
    <part.TableRecords code={code}>
      <a class="button" href={`${tablePath(code)}/records`} target="_blank">
        {t('records.ownPage')}
      </a>
    </part.TableRecords>
  );
}
