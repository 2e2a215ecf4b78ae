import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import type { News } from '../protocol/people';
import { displayName } from '../protocol/table';
import { fitsIn, printable } from './input';
import { requirePerson } from './people';
import type { StoredPerson } from './stored';
import type { Context, Table, Update } from './table';

export const MAX_CHAT_LINES = 100;

/** For scripts, which read a line's `text`. A page puts `news` into its reader's own language. */
const NEWS_TEXT: Readonly<Record<News['kind'], (person: string, other: string) => string>> = {
  claimed: (person, other) => `${person} is on a new device, as ${other} has confirmed.`,
  lent: (person, other) => `${person} is on a borrowed device, as ${other} has confirmed.`,
  merged: (person, other) => `${other} has been merged into ${person}.`,
  unmerged: (person, other) => `${other} and ${person} are two people again.`,
  owns: (person, other) => `${other} has made ${person} an owner of the table.`,
  'owns-no-more': (person) => `${person} no longer owns the table.`,
  'owns-by-link': (person) => `${person} has opened an owner's link from whoever runs this server.`,
};

export function speak(table: Table, personId: string, command: CommandOf<'say' | 'emote'>, context: Context): Update {
  const { stored } = table;
  const person = requirePerson(stored, personId);
  if (!stored.settings.chat) throw new Refusal('chat-off');
  if (person.muted) throw new Refusal('muted');

  const speaker = lineBy(table, person);
  if (command.type === 'emote') return { writes: { chat: { ...speaker, emote: command.emote } } };
  const text = printable(command.text);
  const longest = context.limits.longestChatLine;
  if (text === '') throw new Refusal('bad-request', 'There is nothing to say.', { reason: 'emptyLine' });
  if (!fitsIn(text, longest))
    throw new Refusal('bad-request', `A chat line holds at most ${longest} characters.`, {
      reason: 'longLine',
      longest,
    });
  return { writes: { chat: { ...speaker, text } } };
}

/** News is kept with the chat, even where chat is off, so that someone who was away learns what was done in their name. */
export function announce(table: Table, kind: News['kind'], person: StoredPerson, other: StoredPerson): Update {
  const news = { kind, person: displayName(person), other: displayName(other) };
  return { writes: { chat: { ...lineBy(table, person), text: NEWS_TEXT[kind](news.person, news.other), news } } };
}

function lineBy({ chat }: Table, person: StoredPerson): { id: number; personId: string; name: string } {
  return { id: (chat.at(-1)?.id ?? 0) + 1, personId: person.id, name: displayName(person) };
}
