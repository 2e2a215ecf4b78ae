import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { Admission, JoinRequest, TableSummary } from '@three-skulls/shared/protocol/http';
import { ROOM_NAME } from '@three-skulls/shared/protocol/messages';
import type { Cluster } from './cluster';
import type { TableRoom } from './room';

const MAX_ATTEMPTS = 5;
const RETRY_MS = 50;
const NO_ROOM = 'The server has no room for another table just now.';

type Location = { readonly room: IRoomCache } | { readonly cluster: Cluster; readonly processId: string };

/** Finds the room of each table, and wakes the table if it has none. */
export class Directory {
  /** People who wake a table together wait on the same promise. Only tables that are here stay in the map. */
  private readonly tables = new Map<string, Promise<Location>>();

  constructor(
    private readonly maxTables: number,
    private readonly cluster: Cluster | null,
  ) {
    matchMaker.getHandler(ROOM_NAME).on('dispose', (room: TableRoom) => this.forget(room.metadata.code));
  }

  /** Reserves a socket at a table, wherever it is. A room that is just closing is waited out. */
  async enter(code: string, request: JoinRequest): Promise<Admission> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      try {
        const found = await this.find(code);
        return await ('room' in found
          ? enterRoom(found.room, request)
          : found.cluster.enterAt(found.processId, code, request));
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'unreachable') throw error;
      }
      await sleep(RETRY_MS * attempt);
    }
    throw new Refusal('busy');
  }

  /** For a deadline. It does nothing to a table that is awake, here or in another process. */
  async wakeUp(code: string): Promise<void> {
    await this.find(code);
  }

  /** As `enter`, for another process, which is not to be passed on to a third. */
  async enterHere(code: string, request: JoinRequest): Promise<Admission> {
    const found = await this.find(code);
    if (!('room' in found)) throw new Refusal('unreachable');
    return enterRoom(found.room, request);
  }

  async listed(): Promise<TableSummary[]> {
    if (this.cluster?.hasLease === false) throw new Refusal('busy');
    const listings = await matchMaker.query<TableRoom>({ name: ROOM_NAME });
    return listings.flatMap((listing) => listing.metadata?.summary ?? []);
  }

  /** Nobody is at a table that is not awake. */
  async presentAt(code: string): Promise<readonly string[]> {
    if (this.cluster?.hasLease === false) throw new Refusal('busy');
    const listings = await matchMaker.query<TableRoom>({ name: ROOM_NAME, code });
    return listings.flatMap((listing) => listing.metadata?.presentIds ?? []);
  }

  /** Closes every room, those still waking too. Their people rejoin by themselves. */
  closeAll(): void {
    const close = (found: Location) =>
      'room' in found && matchMaker.getLocalRoomById(found.room.roomId)?.onBeforeShutdown();
    for (const table of this.tables.values()) table.then(close, () => undefined);
  }

  /** Sends everyone away from a table that has been deleted in the store, if it is awake here. */
  closeDeleted(code: string): void {
    async function close(found: Location): Promise<void> {
      if ('room' in found)
        await matchMaker.remoteRoomCall<TableRoom, 'closeDeleted'>(found.room.roomId, 'closeDeleted', []);
    }
    // A room that failed to wake, or has closed already, has nobody to send away.
    this.tables
      .get(code)
      ?.then(close)
      .catch(() => undefined);
  }

  private find(code: string): Promise<Location> {
    if (this.cluster?.hasLease === false || matchMaker.state !== matchMaker.MatchMakerState.READY) {
      throw new Refusal('unreachable');
    }
    const found = this.tables.get(code) ?? this.wake(code, this.tables.size < this.maxTables);
    this.tables.set(code, found);
    return found;
  }

  private async wake(code: string, hasRoom: boolean): Promise<Location> {
    const { cluster } = this;
    try {
      const processId = await cluster?.take(code);
      if (cluster && processId) {
        this.tables.delete(code);
        return { cluster, processId };
      }
      if (!hasRoom) throw new Refusal('busy', NO_ROOM, { reason: 'noRoom' });
      return { room: await matchMaker.handleCreateRoom(ROOM_NAME, { code }) };
    } catch (error) {
      this.forget(code);
      throw error;
    }
  }

  private forget(code: string): void {
    this.tables.delete(code);
    this.cluster?.release(code);
  }
}

async function enterRoom(room: IRoomCache, request: JoinRequest): Promise<Admission> {
  // Colyseus would look for a missing room elsewhere, and then fail with an error that quotes the request's token.
  if (!matchMaker.getLocalRoomById(room.roomId)) throw new Refusal('unreachable');
  const reply = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(room.roomId, 'admit', [request]);
  if ('refusal' in reply) throw Refusal.from(reply.refusal);
  const { name, sessionId, roomId } = await matchMaker.reserveSeatFor(room, reply.ticket);
  const reservation = { name, sessionId, roomId, processId: room.processId };
  return { token: reply.token, visit: reply.ticket.visit, reservation };
}
