import type { Command } from '@three-skulls/shared/protocol/commands';
import { isRefusalBody, Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Admission } from '@three-skulls/shared/protocol/http';
import { COMMAND, DISMISSED } from '@three-skulls/shared/protocol/messages';
import { TableState } from '@three-skulls/shared/protocol/table-state';
import { Client, type Room } from 'colyseus.js';
import { siteOf } from './api';

const DIAL_TIMEOUT_MS = 8000;
const REQUEST_TIMEOUT_MS = 15_000;
const PULSE_MS = 2000;

export type TableSocket = Room<unknown, TableState>;

/** Opens the socket that an admission reserved. */
export function dial(url: string, { reservation }: Admission): Promise<TableSocket> {
  return new Promise((resolve, reject) => {
    let late = false;
    const timeout = setTimeout(() => {
      late = true;
      reject(new Refusal('unreachable'));
    }, DIAL_TIMEOUT_MS);
    new Client(siteOf(url).href)
      .consumeSeatReservation(reservation, TableState)
      .then((socket) => (late ? socket.connection.close() : resolve(socket)))
      .catch(() => reject(new Refusal('unreachable')))
      .finally(() => clearTimeout(timeout));
  });
}

/** One socket to a table. It notices when it has died, which a phone's browser can take minutes to report. */
export class Line {
  /** Resolves when the line is dead, with the server's reason if it gave one. */
  readonly ended: Promise<RefusalCode | null>;
  private readonly pulse = setInterval(() => this.checkPulse(), PULSE_MS);
  private readonly awaitingReply = new Set<(refusal: Refusal) => void>();
  private end: (reason: RefusalCode | null) => void = () => {};
  /** Counts what the server has sent, as a sign of life. */
  private heard = 0;
  private heardAtLastPulse = -1;
  private quietPulses = 0;
  private dead = false;

  constructor(private readonly socket: TableSocket) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    // The SDK's own reconnection cannot outlive the server's process. The person's token can.
    socket.reconnection.enabled = false;
    socket.onStateChange(() => this.heard++);
    socket.onLeave((code, reason) => {
      const refusal = { code: reason, message: '' };
      this.hangUp(code === DISMISSED && isRefusalBody(refusal) ? refusal.code : null);
    });
  }

  request(command: Command): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.dead) return reject(new Refusal('unreachable'));
      this.awaitingReply.add(reject);
      this.socket
        .request(COMMAND, command, { timeout: REQUEST_TIMEOUT_MS })
        .then(resolve, (error: unknown) => reject(refusalIn(error)))
        .finally(() => this.awaitingReply.delete(reject));
    });
  }

  /** Hangs up unless the server is heard from in time. */
  probe(withinMs: number): void {
    const before = this.heard;
    this.socket.ping(() => this.heard++);
    setTimeout(() => this.heard > before || this.hangUp(null), withinMs);
  }

  hangUp(reason: RefusalCode | null): void {
    if (this.dead) return;
    this.dead = true;
    clearInterval(this.pulse);
    this.socket.removeAllListeners();
    this.socket.onMessage('*', () => {});
    this.socket.connection.close();
    for (const reject of this.awaitingReply) reject(new Refusal('unreachable'));
    this.end(reason);
  }

  private checkPulse(): void {
    this.quietPulses = this.heard > this.heardAtLastPulse ? 0 : this.quietPulses + 1;
    this.heardAtLastPulse = this.heard;
    if (this.quietPulses > 2) this.hangUp(null);
    else if (this.quietPulses > 0) this.socket.ping(() => this.heard++);
  }
}

function refusalIn(error: unknown): Refusal {
  const reason = error instanceof Error && 'reason' in error ? error.reason : null;
  return isRefusalBody(reason) ? new Refusal(reason.code, reason.message) : new Refusal('unreachable');
}
