import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, ErrorText, LinkButton, siteUrl, useTask } from '../../../../kit/components';
import { fetchText } from '../../../../kit';
import { reportOf, type PadProps } from '../pad';
import { t } from '../../words';

export interface PadTable {
  readonly code: string;
  readonly token: string;
}

/** Sends the pad's result to the table's standings, and corrects or withdraws it when the pad changes. */
export function StandingsSync({ pad, change, table }: PadProps & { readonly table: PadTable }): ComponentChildren {
  const task = useTask();
  const report = reportOf(pad);
  const wanted = report && JSON.stringify(report);
  const isSettled = wanted === pad.posted;
  const { code, token } = table;

  async function settle(): Promise<void> {
    const path = `api/tables/${code}/results`;
    if (report) await fetchText(siteUrl, path, { ...report, token });
    else await fetchText(siteUrl, `${path}/${pad.id}`, { token }, 'DELETE').catch(unlessGone);
    change({ posted: wanted });
  }

  useEffect(() => {
    if (!isSettled && task.fault === null) task.run(settle);
  }, [isSettled, task.busy]);

  if (isSettled && report === null) return null;
  return (
    <div class="panel row king-pad-posting">
      {task.fault === null || isSettled ? (
        <p role="status">{t(isSettled ? 'pad.posting.done' : 'pad.posting.busy')}</p>
      ) : (
        <>
          <ErrorText text={t('pad.posting.failed', { reason: task.fault })} />
          <Button label={t('pad.posting.retry')} onClick={() => task.run(settle)} />
        </>
      )}
      {isSettled && <LinkButton label={t('pad.posting.see')} href={`${tablePath(code)}/records`} />}
    </div>
  );
}

function unlessGone(refusal: unknown): void {
  if (!isRefusalBody(refusal) || refusal.code !== 'unknown-match') throw refusal;
}
