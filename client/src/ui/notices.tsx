import { signal, type Signal } from '@preact/signals';
import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { t } from './words';
import './notices.css';

const SHOWN_MS = 5000;
const MAX_SHOWN = 3;

interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: 'news' | 'speech' | 'complaint';
}

/** The newest first. */
const notices = signal<readonly Notice[]>([]);
let nextId = 0;

/** A notice that stays until it is set back to `null`, such as "Reconnecting". */
export const persistentNotice: Signal<string | null> = signal(null);

/** Shows a notice for a few seconds. It takes neither the focus nor taps. */
export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  const id = nextId++;
  notices.value = [{ id, text, tone }, ...notices.peek().filter((old) => old.text !== text)].slice(0, MAX_SHOWN);
  setTimeout(() => (notices.value = notices.peek().filter((notice) => notice.id !== id)), SHOWN_MS);
}

export function clearNotices(tone: Notice['tone']): void {
  notices.value = notices.peek().filter((notice) => notice.tone !== tone);
}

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
      {shown.map(({ id, text, tone }) => (
        <p key={id} class={`notice ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
