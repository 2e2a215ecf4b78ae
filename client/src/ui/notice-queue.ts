import { computed, signal, type Signal } from '@preact/signals';

const SHOWN_MS = 5000;
/** There may be room for only one, so each is first in line for at least this long. Chat is kept in its panel. */
const TURN_MS = 2500;
const MAX_OF_A_TONE = 4;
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
  const ms = Math.max(first.tone === 'speech' ? 0 : TURN_MS, first.at + SHOWN_MS - Date.now());
  turnTimer = setTimeout(() => (notices.value = notices.peek().slice(1)), ms);
});

/** Shows a notice for a few seconds. It takes neither the focus nor taps. */
export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  const notice = { id: nextId++, text, tone, at: Date.now() };
  const others = notices.peek().filter((old) => old.text !== text);
  const all = [...others, notice].sort((one, other) => one.id - other.id);
  notices.value = TONES.flatMap((each) => {
    const latest = all.filter((one) => one.tone === each).slice(-MAX_OF_A_TONE);
    // News is told in order. A complaint or a line of chat answers what has just happened.
    return each === 'news' ? latest : latest.reverse();
  });
}

export function clearNotices(tone: Notice['tone']): void {
  notices.value = notices.peek().filter((notice) => notice.tone !== tone);
}
