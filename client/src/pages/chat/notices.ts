import { signal, type Signal } from '@preact/signals';
import { isList } from '@three-skulls/shared/engine/json';
import type { ChatLine } from '@three-skulls/shared/protocol/table';
import { useEffect } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { notify } from '../../ui/notices';
import { readStored, writeStored } from '../../ui/browser/storage';
import { t } from '../words';

const IGNORED_KEY = 'ignored';
const MAX_IGNORED = 200;
const MAX_NOTICE_LENGTH = 90;

const stored = readStored(IGNORED_KEY);
/** The people whose chat this browser does not show. */
const ignored = signal(isList(stored) ? stored : []);

export const unreadLines: Signal<number> = signal(0);
export const isChatOpen: Signal<boolean> = signal(false);

export function isIgnored(personId: string): boolean {
  return ignored.value.includes(personId);
}

export function setIgnored(personId: string, ignore: boolean): void {
  const others = ignored.peek().filter((id) => id !== personId);
  ignored.value = ignore ? [...others, personId].slice(-MAX_IGNORED) : others;
  writeStored(IGNORED_KEY, ignored.peek());
}

export function wordsOf(line: ChatLine): string {
  if ('emote' in line) return t(`chat.emote.${line.emote}`);
  return line.news ? t(`chat.news.${line.news.kind}`, { ...line.news }) : line.text;
}

/** News is the table's own word on who is who. It is shown even where chat is off, or the person it names is hidden. */
export function isNews(line: ChatLine): boolean {
  return 'news' in line && line.news !== undefined;
}

/** While the chat is closed, shows the start of each new line in passing, and counts it as unread. */
export function useChatNotices(connection: TableConnection): void {
  useEffect(() => {
    unreadLines.value = 0;
    return connection.on('chat', (line) => {
      if (isNews(line)) return notify(wordsOf(line));
      if (isChatOpen.peek() || isIgnored(line.personId)) return;
      if (line.personId !== connection.personId) unreadLines.value++;
      const characters = [...wordsOf(line)];
      const text =
        characters.slice(0, MAX_NOTICE_LENGTH).join('').trimEnd() + (characters.length > MAX_NOTICE_LENGTH ? '…' : '');
      notify(t('chat.said', { name: line.name, text }), 'speech');
    });
  }, [connection]);
}
