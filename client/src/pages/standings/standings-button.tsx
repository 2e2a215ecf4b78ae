import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import podium from 'glyph:podium';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { LazyPart } from '../parts/lazy-part';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

/** Shows a table's records in a dialog, because leaving the page would close the connection. */
export function StandingsButton({ session }: SessionProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button glyph={podium} label={t('records.standings')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('records.standings')} shape="wide" onClose={() => setOpen(false)}>
          <LoadedRecords session={session} />
        </Dialog>
      )}
    </>
  );
}

function LoadedRecords({ session }: SessionProps): ComponentChildren {
  const { code } = session.table;
  return (
    <LazyPart load={() => import('./table-records')}>
      {({ TableRecords }) => (
        <TableRecords code={code} session={session}>
          <a class="button" href={`${tablePath(code)}/records`} target="_blank">
            {t('records.ownPage')}
          </a>
        </TableRecords>
      )}
    </LazyPart>
  );
}
