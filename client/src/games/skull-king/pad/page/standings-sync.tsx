import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { tableApiPath, tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, ErrorText, LinkButton, siteUrl, useTask } from '../../../../kit/components';
import { fetchText } from '../../../../kit';
import { reportOf, type PadProps } from '../pad';
import { dropOutdated, isUnsent, postResult } from '../unsent';
import { t } from '../words';

export interface PadTable {
  readonly code: string;
  readonly token: string;
}

/**
 * Sends the pad's result to the table's standings when a game is finished or corrected. If the two come to differ in
 * any other way, such as by an undo or other rules, it says so and waits to be asked.
 */
export function StandingsSync({ pad, note, table }: PadProps & { readonly table: PadTable }): ComponentChildren {
  const task = useTask();
  const report = reportOf(pad);
  const wanted = report && JSON.stringify(report);
  const isSettled = wanted === pad.posted;
  const isWaiting = isUnsent(report);
  const isDue = !isSettled && !isWaiting && report !== null && pad.mayPost === true;
  const { code, token } = table;

  async function settle(): Promise<void> {
    if (report) return postResult({ code, token, id: pad.id, report });
    await fetchText(siteUrl, `${tableApiPath(code)}/results/${pad.id}`, { token }, 'DELETE').catch(unlessGone);
    note({ posted: null });
  }

  useEffect(() => dropOutdated(pad.id, report), [wanted]);
  useEffect(() => {
    if (isDue && task.fault === null) task.run(settle);
  }, [isDue, task.busy]);

  function content(): ComponentChildren {
    if (isSettled) {
      return (
        <>
          <p role="status">{t('pad.posting.done')}</p>
          <LinkButton label={t('pad.posting.see')} href={`${tablePath(code)}/records`} />
        </>
      );
    }
    if (task.busy || (isDue && task.fault === null)) return <p role="status">{t('pad.posting.busy')}</p>;
    if (isWaiting) return <p role="status">{t('pad.posting.waiting')}</p>;
    const offer = report === null ? 'withdraw' : pad.posted === null ? 'add' : 'replace';
    return (
      <>
        <p role="status">{t(`pad.posting.${offer}.why`)}</p>
        <ErrorText text={task.fault && t('pad.posting.failed', { reason: task.fault })} />
        <Button label={t(`pad.posting.${offer}.button`)} onClick={() => task.run(settle)} />
      </>
    );
  }

  return isSettled && report === null ? null : <div class="panel row king-pad-posting">{content()}</div>;
}

function unlessGone(refusal: unknown): void {
  if (!isRefusal(refusal, 'unknown-match')) throw refusal;
}
