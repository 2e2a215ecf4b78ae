import { randomBytes } from 'node:crypto';
import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Command, CommandOf } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest } from '@three-skulls/shared/protocol/http';
import type { RecapStep } from '@three-skulls/shared/protocol/messages';
import type { Ticket } from '@three-skulls/shared/table/admission';
import { heldUntil, requireHintAllowed } from '@three-skulls/shared/table/answers';
import { knownPeople } from '@three-skulls/shared/table/details';
import { requireToken } from '@three-skulls/shared/table/devices';
import { seatOf } from '@three-skulls/shared/table/people';
import { recapOf } from '@three-skulls/shared/table/recap';
import type { Socket } from './audience';
import { askHard, until } from './bot-players';
import { followOwnerLink } from './owner-links';
import { sharedReplay } from './replay';
import type { TableRunner } from './runner';
import { hashToken, newToken } from './services';

export function admitRequest(runner: TableRunner, request: JoinRequest): Promise<{ ticket: Ticket; token: string }> {
  const visit = request.resume ?? randomBytes(9).toString('base64url');
  return runner.enqueue(async () => {
    const token = (await followOwnerLink(runner, request)) ?? newToken();
    const tokenHash = hashToken(token);
    await runner.apply({ type: 'admit', request, tokenHash, visit });
    const { person, device } = requireToken(runner.table.stored, tokenHash);
    return { ticket: { personId: person.id, deviceId: device.id, visit }, token };
  });
}

/** Puts one socket's command to the table, and resolves with the reply. */
export async function handleCommand(runner: TableRunner, socket: Socket, command: Command): Promise<unknown> {
  if (command.type === 'hello') return connect(runner, socket, command);
  if (command.type === 'hint') return hint(runner, socket);
  if (command.type === 'choose') return choose(runner, socket, command);
  if (command.type === 'recap') return recap(runner, socket, command.since);
  if (command.type === 'link-device') return linkDevice(runner, socket);
  if (command.type === 'list-people') return enqueueFor(runner, socket, () => knownPeople(runner.table.stored));
  // A quick pass waits outside the queue, so that the table goes on working and shows no sign of it.
  const time = command.type === 'act' ? heldUntil(runner.table, command) : 0;
  if (time > Date.now()) await until(time);
  return enqueueFor(runner, socket, () => runner.apply({ type: 'command', personId: socket.personId, command }));
}

function connect(runner: TableRunner, socket: Socket, { protocol, hidden }: CommandOf<'hello'>): Promise<void> {
  return runner.enqueue(() => {
    const { personId, deviceId, visit, isOpen } = socket;
    if (!isOpen) throw new Refusal('unreachable');
    return runner.apply({ type: 'connect', personId, deviceId, visit, hidden }, () =>
      runner.audience.add(socket, protocol ?? 1),
    );
  });
}

function choose(runner: TableRunner, socket: Socket, command: CommandOf<'choose'>): Promise<void> {
  return enqueueFor(runner, socket, async () => {
    const { game, hostId } = runner.table.stored;
    const source = { game: command.game ?? game, options: command.options, stored: false };
    // Anyone else is about to be refused, and must not make the table wait for a pack first.
    if (socket.personId === hostId) await runner.services.packs.readAhead(source);
    await runner.apply({ type: 'command', personId: socket.personId, command });
  });
}

async function linkDevice(runner: TableRunner, socket: Socket): Promise<string> {
  const token = newToken();
  const tokenHash = hashToken(token);
  await enqueueFor(runner, socket, () => runner.apply({ type: 'link-device', personId: socket.personId, tokenHash }));
  return token;
}

/** The replay is made outside the queue, so that nobody can hold up a match by asking for recaps. */
async function recap(runner: TableRunner, socket: Socket, since: number | undefined): Promise<RecapStep[]> {
  const { live, played, seat } = await enqueueFor(runner, socket, async () => {
    const { stored, live } = runner.table;
    const played = live && (await runner.services.store.readMatch(live.info.id));
    if (!played) throw new Refusal('no-match');
    return { live, played, seat: seatOf(stored, socket.personId) };
  });
  return recapOf(live, played.decisions, await sharedReplay(live, played), seat, since);
}

async function hint(runner: TableRunner, socket: Socket): Promise<Advice> {
  const { live, seat } = await enqueueFor(runner, socket, () => requireHintAllowed(runner.table, socket.personId));
  const advice = await askHard(runner.services.bots, live, seat, 'hint');
  if (!advice) throw new Refusal('busy');
  runner.audience.announceHint(seat);
  return advice;
}

/** A socket may be replaced or dismissed while its command waits in the queue. */
function enqueueFor<Result>(runner: TableRunner, socket: Socket, job: () => Result | Promise<Result>): Promise<Result> {
  return runner.enqueue(() => {
    if (!runner.audience.includes(socket)) throw new Refusal('unreachable');
    return job();
  });
}
