import type { Command } from '../protocol/commands';
import { answerAsPlayer, requireHintAllowed } from './answers';
import { speak } from './chat';
import { leave, makeHost, remove, requireHost } from './hosting';
import { addBot, choose, setSeated, withSettings } from './lobby';
import { abandon, rematch, setPaused, start } from './matches';
import { requirePerson, withPerson } from './people';
import { answerSeatRequest, askForSeat, resign } from './seats';
import type { Context, Table, Update } from './table';

/** These are refused to all but the host. Every other command checks its sender for itself. */
const HOST_COMMANDS: ReadonlySet<Command['type']> = new Set([
  'choose',
  'configure',
  'add-bot',
  'start',
  'set-paused',
  'answer-seat-request',
  'mute',
  'make-host',
  'remove',
  'abandon',
  'delete-table',
] as const);

export function runCommand(table: Table, senderId: string, command: Command, context: Context): Update {
  const { stored } = table;
  if (HOST_COMMANDS.has(command.type)) requireHost(stored, senderId);
  switch (command.type) {
    case 'hello':
      return {};
    case 'act':
      return answerAsPlayer(table, senderId, command, context);
    case 'hint':
      requireHintAllowed(table, senderId);
      return {};
    case 'say':
    case 'emote':
      return speak(table, senderId, command, context);
    case 'set-seated':
      if ((command.personId ?? senderId) !== senderId) requireHost(stored, senderId);
      return setSeated(table, command.personId ?? senderId, command.seated);
    case 'ask-for-seat':
      return askForSeat(table, senderId, command.seat);
    case 'answer-seat-request':
      return answerSeatRequest(table, command, context);
    case 'resign':
      return resign(table, senderId);
    case 'rematch':
      return rematch(table, senderId, command.after, context);
    case 'leave':
      return leave(table, senderId);
    case 'choose':
      return choose(table, command);
    case 'configure':
      return { stored: withSettings(stored, command.settings) };
    case 'add-bot':
      return addBot(table, command.level, context);
    case 'start':
      return start(table, context);
    case 'set-paused':
      return setPaused(table, command.paused);
    case 'mute':
      return { stored: withPerson(stored, requirePerson(stored, command.personId).id, { muted: command.muted }) };
    case 'make-host':
      return makeHost(table, command.personId);
    case 'remove':
      return remove(table, command.personId, context);
    case 'abandon':
      return abandon(table, context);
    case 'delete-table':
      return { writes: { erase: true } };
  }
}
