import { Refusal } from '@three-skulls/shared/protocol/errors';
import { tableApiPath, readInviteCode, tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ErrorText, Form } from '../../ui/fields';
import { callApi } from '../../connection/api';
import { navigate, siteUrl } from '../../ui/browser/navigation';
import { useTask } from '../../ui/task';
import { t } from '../site-words';

const PRIVATE_PART = /#token=[\w-]+/;

export function JoinForm({ typed: first = '' }: { readonly typed?: string }): ComponentChildren {
  const [typed, setTyped] = useState(first);
  const task = useTask();
  const faultId = useId();

  async function join(): Promise<void> {
    const code = readInviteCode(typed);
    if (!code) throw new Refusal('unknown-table', undefined, { reason: 'notACode' });
    await callApi(siteUrl, tableApiPath(code));
    navigate(tablePath(code) + (PRIVATE_PART.exec(typed)?.[0] ?? ''));
  }

  return (
    <Form class="join-form" onSubmit={() => task.run(join)}>
      <input
        type="text"
        aria-label={t('join.label')}
        placeholder={t('join.label')}
        autoCapitalize="characters"
        autoComplete="off"
        enterKeyHint="go"
        spellcheck={false}
        aria-invalid={task.fault !== null}
        aria-describedby={task.fault ? faultId : undefined}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button primary" aria-disabled={task.busy}>
        {t('join.go')}
      </button>
      <ErrorText id={faultId} text={task.fault} />
    </Form>
  );
}
