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
  /** An aside lies over the top bar, for when the table below is too busy to cover. */
  readonly tone: 'news' | 'aside' | 'speech' | 'complaint';
}

const notices = signal<readonly Notice[]>([]);
let nextId = 0;

/** Stays for as long as it is set, as while the line is down. */
export const persistentNotice: Signal<string | null> = signal(null);

/** Says something in passing, without taking the focus or a tap. */
export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  const id = nextId++;
  notices.value = [...notices.peek().filter((old) => old.text !== text), { id, text, tone }].slice(-MAX_SHOWN);
  setTimeout(() => (notices.value = notices.peek().filter((notice) => notice.id !== id)), SHOWN_MS);
}

export function clearNotices(tone: Notice['tone']): void {
  notices.value = notices.peek().filter((notice) => notice.tone !== tone);
}

export function notifyError(error: unknown): void {
  notify(errorMessage(error), 'complaint');
}

/** A refusal's own sentence. Anything else is a fault whose words would mean nothing to a player. */
export function errorMessage(error: unknown): string {
  if (isRefusalBody(error)) return error.message;
  console.error(error);
  return t('fault.text');
}

export function Notices(): ComponentChildren {
  return (
    <div class="notices" aria-live="polite">
      {persistentNotice.value && <p class="notice standing">{persistentNotice.value}</p>}
      {notices.value.map(({ id, text, tone }) => (
        <p key={id} class={`notice ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
