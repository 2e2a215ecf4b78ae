import { computed, signal, type Signal } from '@preact/signals';

const SHOWN_MS = 5000;
/** There may be room for only one, so each is first in line for at least this long. */
const TURN_MS = 2500;
const MAX_WAITING = 6;
/** The most pressing first. */
const TONES = ['complaint', 'news', 'speech'] as const;

interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: (typeof TONES)[number];
  readonly at: number;
}

/** In the order in which they take their turns. */
export const notices: Signal<readonly Notice[]> = signal<readonly Notice[]>([]);
let nextId = 0;
let turnTimer: ReturnType<typeof setTimeout> | undefined;

computed(() => notices.value[0]).subscribe((first) => {
  clearTimeout(turnTimer);
  if (!first) return;
  const ms = Math.max(TURN_MS, first.at + SHOWN_MS - Date.now());
  turnTimer = setTimeout(() => (notices.value = notices.peek().slice(1)), ms);
});

/** Shows a notice for a few seconds. It takes neither the focus nor taps. */
export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  const notice = { id: nextId++, text, tone, at: Date.now() };
  const others = notices.peek().filter((old) => old.text !== text);
  // A complaint answers what was just done, so it does not wait behind older ones.
  const all = tone === 'complaint' ? [notice, ...others] : [...others, notice];
  const queue = TONES.flatMap((each) => all.filter((one) => one.tone === each));
  notices.value = queue.length > MAX_WAITING ? withoutLeastPressing(queue) : queue;
}

/** Drops the oldest of the last tone in line. */
function withoutLeastPressing(queue: readonly Notice[]): Notice[] {
  const oldest = queue.find(({ tone }) => tone !== 'complaint' && tone === queue.at(-1)?.tone) ?? queue.at(-1);
  return queue.filter((notice) => notice !== oldest);
}

export function clearNotices(tone: Notice['tone']): void {
  notices.value = notices.peek().filter((notice) => notice.tone !== tone);
}
