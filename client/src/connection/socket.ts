import type { Command } from '@three-skulls/shared/protocol/commands';
import { isRefusalBody, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Admission } from '@three-skulls/shared/protocol/http';
import { COMMAND, DISMISSED } from '@three-skulls/shared/protocol/messages';
import { TableState } from '@three-skulls/shared/protocol/table-state';
import { Client, type Room } from 'colyseus.js';
import { siteOf } from './api';

const CONNECT_TIMEOUT_MS = 8000;
const REQUEST_TIMEOUT_MS = 15_000;
const HEARTBEAT_MS = 2000;
/** A socket is pinged at each silent heartbeat, and closed after more than this many in a row. */
const MAX_SILENT_HEARTBEATS = 2;
/** The WebSocket code with which a server closes a socket that has sent too long a message. */
const MESSAGE_TOO_BIG = 1009;

export type TableRoom = Room<unknown, TableState>;

/** Connects to the Colyseus room in which an admission has reserved a place. */
export function openRoom(url: string, { reservation }: Admission): Promise<TableRoom> {
  return new Promise((resolve, reject) => {
    const opening = new Client(siteOf(url).href).consumeSeatReservation(reservation, TableState);
    const fail = (): void => reject(new Refusal('unreachable'));
    const timeout = setTimeout(() => {
      fail();
      opening.then((late) => late.connection.close(), fail);
    }, CONNECT_TIMEOUT_MS);
    void opening.then(resolve, fail).finally(() => clearTimeout(timeout));
  });
}

/** One socket to a table. It notices when it has died, which a phone's browser can take minutes to report. */
export class TableSocket {
  /** Resolves when the socket has closed, with the server's reason if it gave one. */
  readonly closed: Promise<RefusalCode | null>;
  private readonly heartbeat = setInterval(() => this.checkSilence(), HEARTBEAT_MS);
  private readonly pendingRequests = new Map<(refusal: Refusal) => void, Command>();
  private resolveClosed: (reason: RefusalCode | null) => void = () => {};
  /** Counts the patches and pongs that have arrived. */
  private received = 0;
  private receivedAtLastHeartbeat = -1;
  private silentHeartbeats = 0;
  private isClosed = false;

  constructor(private readonly room: TableRoom) {
    this.closed = new Promise((resolve) => (this.resolveClosed = resolve));
    // The SDK's own reconnection does not survive a restart of the server, so `Session` rejoins by token instead.
    room.reconnection.enabled = false;
    room.onStateChange(() => this.received++);
    room.onLeave((code, reason) => {
      if (code === MESSAGE_TOO_BIG) this.refuseLargest();
      const refusal = { code: reason, message: '' };
      this.close(code === DISMISSED && isRefusalBody(refusal) ? refusal.code : null);
    });
  }

  request(command: Command): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new Refusal('unreachable'));
      this.pendingRequests.set(reject, command);
      this.room
        .request(COMMAND, command, { timeout: REQUEST_TIMEOUT_MS })
        .then(resolve, (error: unknown) => reject(refusalIn(error)))
        .finally(() => this.pendingRequests.delete(reject));
    });
  }

  /** Pings the server, and closes unless something arrives in time. */
  probe(withinMs: number): void {
    const before = this.received;
    this.room.ping(() => this.received++);
    setTimeout(() => this.received > before || this.close(), withinMs);
  }

  close(reason: RefusalCode | null = null): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.heartbeat);
    this.room.removeAllListeners();
    this.room.onMessage('*', () => {});
    this.room.connection.close();
    for (const reject of this.pendingRequests.keys()) reject(new Refusal('unreachable'));
    this.resolveClosed(reason);
  }

  /** Its sender must not take it for a lost connection: sent again, it would close the next socket too. */
  private refuseLargest(): void {
    const sizeOf = (command: Command): number => JSON.stringify(command).length;
    const [largest] = [...this.pendingRequests].sort(([, one], [, other]) => sizeOf(other) - sizeOf(one));
    largest?.[0](tooLarge());
  }

  private checkSilence(): void {
    this.silentHeartbeats = this.received > this.receivedAtLastHeartbeat ? 0 : this.silentHeartbeats + 1;
    this.receivedAtLastHeartbeat = this.received;
    if (this.silentHeartbeats > MAX_SILENT_HEARTBEATS) this.close();
    else if (this.silentHeartbeats > 0) this.room.ping(() => this.received++);
  }
}

export function tooLarge(): Refusal {
  return new Refusal('bad-request', 'That is too large to send.', { reason: 'tooLarge' });
}

function refusalIn(error: unknown): Refusal {
  const reason = error instanceof Error && 'reason' in error ? error.reason : null;
  return isRefusalBody(reason) ? Refusal.from(reason) : new Refusal('unreachable');
}
