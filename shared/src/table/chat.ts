import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { displayName } from '../protocol/table';
import { printable } from './input';
import { requirePerson } from './people';
import type { Context, Table, Update } from './table';

export const MAX_CHAT_LINES = 100;

export function speak(table: Table, personId: string, command: CommandOf<'say' | 'emote'>, context: Context): Update {
  const { stored, chat } = table;
  const person = requirePerson(stored, personId);
  if (!stored.settings.chat) throw new Refusal('chat-off');
  if (person.muted) throw new Refusal('muted');

  const speaker = { id: (chat.at(-1)?.id ?? 0) + 1, personId, name: displayName(person) };
  if (command.type === 'emote') return { writes: { chat: { ...speaker, emote: command.emote } } };
  const text = printable(command.text);
  const longest = context.limits.longestChatLine;
  if (text === '') throw new Refusal('bad-request', 'There is nothing to say.');
  if (text.length > longest) throw new Refusal('bad-request', `A chat line holds at most ${longest} characters.`);
  return { writes: { chat: { ...speaker, text } } };
}
