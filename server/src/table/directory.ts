import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { Admission, JoinRequest, TableSummary } from '@three-skulls/shared/protocol/http';
import { ROOM_NAME } from '@three-skulls/shared/protocol/messages';
import type { TableRoom } from './room';

const ATTEMPTS = 5;
const RETRY_MS = 50;

/** The room of each code in this process. People who wake a table together wait on the same promise. */
const rooms = new Map<string, Promise<IRoomCache>>();

/** Finds or wakes a table's room, and reserves a socket in it. A room that is just closing is waited out. */
export async function enterTable(code: string, request: JoinRequest, mostTables: number): Promise<Admission> {
  if (!rooms.has(code) && rooms.size >= mostTables)
    throw new Refusal('busy', 'The server has no room for another table just now.');
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const room = await roomOf(code);
    const reply = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(room.roomId, 'admit', [request]);
    if ('ticket' in reply) {
      const { name, sessionId, roomId } = await matchMaker.reserveSeatFor(room, reply.ticket);
      const reservation = { name, sessionId, roomId, processId: room.processId };
      return { token: reply.token, visit: reply.ticket.visit, reservation };
    }
    if (reply.refusal.code !== 'unreachable') throw new Refusal(reply.refusal.code, reply.refusal.message);
    await sleep(RETRY_MS * attempt);
  }
  throw new Refusal('busy');
}

export async function listedTables(): Promise<TableSummary[]> {
  const listings = await matchMaker.query<TableRoom>({ name: ROOM_NAME });
  return listings.flatMap((listing) => listing.metadata?.summary ?? []);
}

function roomOf(code: string): Promise<IRoomCache> {
  const room = rooms.get(code) ?? wake(code);
  rooms.set(code, room);
  return room;
}

async function wake(code: string): Promise<IRoomCache> {
  try {
    const room = await matchMaker.handleCreateRoom(ROOM_NAME, { code });
    forgetWhenDisposed();
    return room;
  } catch (error) {
    rooms.delete(code);
    throw error;
  }
}

function forgetWhenDisposed(): void {
  const handler = matchMaker.getHandler(ROOM_NAME);
  if (!handler.listeners('dispose').includes(forget)) handler.on('dispose', forget);
}

function forget(room: TableRoom): void {
  rooms.delete(room.metadata.code);
}
