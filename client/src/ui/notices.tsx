import { signal, type Signal } from '@preact/signals';
import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { notices, notify } from './notice-queue';
import { t } from './words';
import './notices.css';

export { clearNotices, notify } from './notice-queue';

const MAX_SHOWN = 3;

/** A notice that stays until it is set back to `null`, such as "Reconnecting". */
export const persistentNotice: Signal<string | null> = signal(null);

export function notifyError(error: unknown): void {
  notify(errorMessage(error), 'complaint');
}

/** A refusal in the reader's language. Any other error is logged, and the player gets a general message. */
export function errorMessage(error: unknown): string {
  if (isRefusalBody(error)) return t(`refusals.${error.code}`, { ...error.detail, context: error.detail?.reason });
  console.error(error);
  return t('fault.text');
}

/** `only` tells chat, which is `speech`, from all the rest. */
export function Notices({ only }: { readonly only?: 'news' | 'speech' }): ComponentChildren {
  const shown = notices.value.filter(({ tone }) => !only || (tone === 'speech') === (only === 'speech'));
  return (
    <div class="notices" aria-live="polite">
      {only !== 'speech' && persistentNotice.value && <p class="notice standing">{persistentNotice.value}</p>}
      {shown.slice(0, MAX_SHOWN).map(({ id, text, tone }) => (
        <p key={id} class={`notice ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
