import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { fetchText } from '../../../../kit';
import { ErrorText, siteUrl, useTask } from '../../../../kit/components';
import { reportOf, type PadProps } from '../pad';
import { t } from '../../words';

export interface PadTable {
  readonly code: string;
  readonly token: string;
}

/** Keeps the table's standings true to the pad: a result is entered, corrected, or withdrawn if the game reopens. */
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
          <button type="button" class="button" onClick={() => task.run(settle)}>
            {t('pad.posting.retry')}
          </button>
        </>
      )}
      {isSettled && (
        <a class="button" href={`${tablePath(code)}/records`}>
          {t('pad.posting.see')}
        </a>
      )}
    </div>
  );
}

function unlessGone(refusal: unknown): void {
  if (!isRefusalBody(refusal) || refusal.code !== 'unknown-match') throw refusal;
}
