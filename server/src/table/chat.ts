import type { CommandOf } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { Facts, Update } from './facts';
import { printable } from './input';
import { requirePerson } from './people';

export const CHAT_LINES_KEPT = 100;

export function speak(
  { table, chat }: Facts,
  personId: string,
  command: CommandOf<'say' | 'emote'>,
  longest: number,
): Update {
  const person = requirePerson(table, personId);
  if (!table.settings.chat) throw new Refusal('chat-off');
  if (person.muted) throw new Refusal('muted');

  const speaker = { id: (chat.at(-1)?.id ?? 0) + 1, personId, name: displayName(person) };
  if (command.type === 'emote') return { chat: { ...speaker, emote: command.emote } };
  const text = printable(command.text);
  if (text === '') throw new Refusal('bad-request', 'There is nothing to say.');
  if (text.length > longest) throw new Refusal('bad-request', `A chat line holds at most ${longest} characters.`);
  return { chat: { ...speaker, text } };
}
