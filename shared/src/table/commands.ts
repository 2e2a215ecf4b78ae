import type { Command, CommandOf } from '../protocol/commands';
import { Refusal, REFUSALS } from '../protocol/errors';
import type { TableSettings } from '../protocol/table';
import { callTogether, setNotifications } from './alerts';
import { answerAsPlayer } from './answers';
import { speak } from './chat';
import { answerClaim, claim } from './claims';
import { requireOwnDevice, signOut } from './devices';
import { leave, makeHost, remove, requireHost } from './hosting';
import { readName } from './input';
import { addBot, choose, configure, setSeated, setSeatOrder } from './lobby';
import { abandon, rematch, setPaused, skipToResult, start } from './matches';
import { mergePeople, undoMerge } from './merging';
import { nudge } from './nudges';
import { requireOwner, setOwner, setRetired, startSeason } from './owning';
import { renamed, requireHuman, requirePerson, withPerson } from './people';
import { withPresence } from './presence';
import { answerSeatRequest, askForSeat } from './seat-requests';
import { resign } from './seats';
import { setStandingAnswers } from './standing-answers';
import type { Context, Table, Update } from './table';

/** The commands that change a table. The server answers the others from the table as it stands. */
export type TableCommand = Exclude<Command, { type: 'hello' | 'hint' | 'list-people' | 'recap' | 'link-device' }>;

/** Who may send each command. One that is open to `anyone` may still refuse its sender for a reason of its own. */
const SENDERS: Readonly<Record<TableCommand['type'], 'anyone' | 'host' | 'owner'>> = {
  act: 'anyone',
  say: 'anyone',
  emote: 'anyone',
  here: 'anyone',
  nudge: 'anyone',
  resign: 'anyone',
  'skip-to-result': 'anyone',
  rematch: 'anyone',
  leave: 'anyone',
  'set-seated': 'anyone',
  'ask-for-seat': 'anyone',
  'answer-seat-request': 'anyone',
  claim: 'anyone',
  'answer-claim': 'anyone',
  'edit-person': 'anyone',
  'sign-out': 'anyone',
  'set-hidden': 'anyone',
  'set-notifications': 'anyone',
  'set-standing-answers': 'anyone',
  'make-host': 'anyone',
  'delete-table': 'anyone',
  configure: 'anyone',
  choose: 'host',
  'add-bot': 'host',
  'set-seat-order': 'host',
  start: 'host',
  'set-paused': 'host',
  mute: 'host',
  remove: 'host',
  abandon: 'host',
  'call-together': 'host',
  'set-owner': 'owner',
  'set-retired': 'owner',
  'merge-people': 'owner',
  'undo-merge': 'owner',
  'start-season': 'owner',
};

export function runCommand(table: Table, senderId: string, command: TableCommand, context: Context): Update {
  const { stored } = table;
  if (SENDERS[command.type] === 'host') requireHost(stored, senderId);
  if (SENDERS[command.type] === 'owner') requireOwner(table, senderId);
  if ('match' in command) requireSameMatch(table, command.match);
  switch (command.type) {
    case 'act':
      return answerAsPlayer(table, senderId, command, context);
    case 'say':
    case 'emote':
      return speak(table, senderId, command, context);
    case 'here':
      return {};
    case 'nudge':
      return nudge(table, senderId, command.personId, context);
    case 'resign':
      return resign(table, senderId);
    case 'skip-to-result':
      return skipToResult(table, senderId);
    case 'rematch':
      return rematch(table, senderId, command.after, context);
    case 'leave':
      return leave(table, senderId);
    case 'set-seated':
      if ((command.personId ?? senderId) !== senderId) requireHost(stored, senderId);
      return setSeated(table, command.personId ?? senderId, command.seated);
    case 'ask-for-seat':
      return askForSeat(table, senderId, command.seat);
    case 'answer-seat-request':
      return answerSeatRequest(table, senderId, command, context);
    case 'claim':
      return claim(table, senderId, command);
    case 'answer-claim':
      return answerClaim(table, senderId, command, context);
    case 'edit-person':
      return editPerson(table, senderId, command, context);
    case 'sign-out':
      return signOut(table, senderId, command.deviceId);
    case 'set-standing-answers':
      return setStandingAnswers(table, senderId, command);
    case 'set-hidden':
      return { presence: withPresence(table.presence, senderId, { hidden: command.hidden }) };
    case 'set-notifications':
      return setNotifications(table, senderId, command, context);
    case 'call-together':
      return callTogether(table, context);
    case 'make-host':
      return makeHost(table, senderId, command.personId);
    case 'delete-table':
      return deleteTable(table, senderId);
    case 'choose':
      return choose(table, command);
    case 'configure':
      requireMayConfigure(table, senderId, command.settings);
      return configure(table, command.settings, context);
    case 'add-bot':
      return addBot(table, command.level, context);
    case 'set-seat-order':
      return setSeatOrder(table, command.personIds);
    case 'start':
      return start(table, context);
    case 'set-paused':
      return setPaused(table, command.paused);
    case 'mute':
      return { stored: withPerson(stored, requirePerson(stored, command.personId).id, { muted: command.muted }) };
    case 'remove':
      return remove(table, senderId, command.personId);
    case 'abandon':
      return abandon(table, context);
    case 'set-owner':
      return setOwner(table, senderId, command);
    case 'set-retired':
      return setRetired(table, command);
    case 'merge-people':
      return mergePeople(table, command);
    case 'undo-merge':
      return undoMerge(table, command.personId);
    case 'start-season':
      return startSeason(table, command.name, context);
  }
}

function requireSameMatch({ stored }: Table, meant: string | undefined): void {
  if (meant !== undefined && stored.match && stored.match.id !== meant) throw new Refusal('other-match');
}

/** Anyone may change their own name and face, and an owner anybody's. */
function editPerson(table: Table, senderId: string, command: CommandOf<'edit-person'>, { limits }: Context): Update {
  const personId = command.personId ?? senderId;
  if (personId === senderId) requireOwnDevice(table, senderId);
  else requireOwner(table, senderId);
  const person = requireHuman(table.stored, personId);
  const { name, look = person.look } = command;
  const stored = name === undefined ? table.stored : renamed(table.stored, person, readName(name, limits.longestName));
  return { stored: withPerson(stored, personId, { look }) };
}

function deleteTable(table: Table, senderId: string): Update {
  // Released scripts know this refusal as `not-host`.
  if (!requirePerson(table.stored, senderId).owner)
    throw new Refusal('not-host', REFUSALS['not-owner'], { reason: 'owner' });
  requireOwner(table, senderId);
  return { writes: { erase: true } };
}

/** The league's minimum decides titles, so it is an owner's like the seasons. Every other setting is the host's. */
function requireMayConfigure(table: Table, senderId: string, settings: Partial<TableSettings>): void {
  const { minMatches, ...others } = settings;
  const isOnlyMinimum = minMatches !== undefined && Object.keys(others).length === 0;
  if (!isOnlyMinimum) requireHost(table.stored, senderId);
  const changesMinimum = minMatches !== undefined && minMatches !== table.stored.settings.minMatches;
  if (isOnlyMinimum || changesMinimum) requireOwner(table, senderId);
}
