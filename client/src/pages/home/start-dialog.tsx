import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { OpenRequest } from '@three-skulls/shared/protocol/http';
import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorText, Form, NameField } from '../../ui/fields';
import { callApi } from '../../connection/api';
import type { GameListing } from '../../kit/contract';
import { rememberTable } from '../parts/known-tables';
import { navigate, siteUrl } from '../../ui/browser/navigation';
import { Dialog } from '../../ui/dialog';
import { useTask } from '../../ui/task';
import { requestQuickStart } from '../parts/quick-start';
import {
  rememberedName,
  rememberedRivals,
  rememberName,
  rememberRivals,
  withRememberedOptions,
} from '../parts/remembered';
import { t } from '../site-words';
import { BotFields } from './bot-fields';
import { PasswordField } from './password-field';

export type StartMode = 'friends' | 'bots' | 'guide';

interface StartProps {
  readonly listing: GameListing;
  readonly mode: StartMode;
  readonly onClose: () => void;
}

export function StartDialog({ listing, mode, onClose }: StartProps): ComponentChildren {
  const [name, setName] = useState(rememberedName);
  const [rivals, setRivals] = useState(() => rememberedRivals(listing.id, listing.quickBots));
  // `null` until the server asks for one. It remembers a browser that has given it.
  const [password, setPassword] = useState<string | null>(null);
  const task = useTask();
  // A name is required only when playing with friends.
  const defaultName = mode === 'friends' ? '' : t('start.usualName');

  async function start(): Promise<void> {
    const code = await openTableFor(listing, mode, {
      name: name.trim() || defaultName,
      password: password ?? undefined,
    });
    rememberName(name.trim());
    if (mode === 'bots') {
      rememberRivals(listing.id, rivals);
      requestQuickStart(code, { ...rivals, guided: false });
    }
    if (mode === 'guide') requestQuickStart(code, { bots: listing.guide.bots, level: 'easy', guided: true });
    navigate(tablePath(code));
  }

  function askForPassword(error: unknown): void {
    if (password !== null || !isRefusal(error, 'wrong-password')) throw error;
    setPassword('');
  }

  return (
    <Dialog title={listing.title()} onClose={onClose}>
      <Form class="stack" onSubmit={() => task.run(() => start().catch(askForPassword))}>
        <p>{t(`start.${mode}.text`)}</p>
        <NameField name={name} placeholder={defaultName} onInput={setName} />
        {mode === 'bots' && <BotFields listing={listing} rivals={rivals} onChange={setRivals} />}
        {password !== null && (
          <PasswordField password={password} isRefused={task.fault !== null} onInput={setPassword} />
        )}
        <ErrorText text={task.fault} />
        <button class="button primary large" aria-disabled={task.busy} autoFocus={name !== '' || defaultName !== ''}>
          {t(`start.${mode}.go`)}
        </button>
      </Form>
    </Dialog>
  );
}

async function openTableFor(
  { id: game, guide }: GameListing,
  mode: StartMode,
  { name, password }: Pick<OpenRequest, 'name' | 'password'>,
): Promise<string> {
  const open = (options: unknown): Promise<{ code: string; token: string }> =>
    callApi(siteUrl, 'api/tables', { name, password, game, options, hints: mode !== 'friends' } satisfies OpenRequest);
  const { code, token } = await (mode === 'guide' ? open(guide.options) : withRememberedOptions(game, open));
  rememberTable({ code, token, name, game, owner: true });
  return code;
}
