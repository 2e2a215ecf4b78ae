import { Socket as TcpSocket } from 'node:net';
import { Protocol, type Client } from '@colyseus/core';
import type { Viewer } from '@three-skulls/shared/engine/game';
import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import { DISMISSED, type ServerMessages } from '@three-skulls/shared/protocol/messages';
import type { SeatState, TableState } from '@three-skulls/shared/protocol/table-state';
import type { Ticket } from '@three-skulls/shared/table/admission';
import { WebSocket } from 'ws';
import type { Socket } from '../table/audience';
import { isWellFormed } from './frames';
import { OutgoingFrames } from './outgoing';
import { newView } from './serializer';
import { TokenBucket } from './token-bucket';

/** A socket this far behind has stopped reading. It is cut, and may rejoin. */
const MAX_UNSENT_BYTES = 1024 * 1024;
const MAX_SILENT_CHECKS = 3;
/** These cost the whole table something, so they get half the rate. */
const COSTLY_COMMANDS: readonly Command['type'][] = [
  'say',
  'emote',
  'hint',
  'choose',
  'nudge',
  'claim',
  'edit-person',
  'link-device',
  'list-people',
  'recap',
  'set-notifications',
];

/** One client's WebSocket, with its rate limits. */
export class ColyseusSocket implements Socket {
  personId: string;
  readonly deviceId: string;
  readonly visit: string;
  private readonly requests: TokenBucket;
  private readonly costlyRequests: TokenBucket;
  /** A socket that runs out of these is cut. */
  private readonly uselessFrames = new TokenBucket(300, 20);
  private readonly view = newView();
  private readonly webSocket: WebSocket;
  private readonly outgoing: OutgoingFrames;
  private shownSeat: Viewer = null;
  private silentChecks = 0;
  private heardAt = Date.now();
  private disposed = false;

  constructor(
    private readonly client: Client,
    ticket: Ticket,
    private readonly state: TableState,
    messagesPerSecond: number,
  ) {
    const tcp: unknown = Reflect.get(client.ref, '_socket');
    if (!(client.ref instanceof WebSocket && tcp instanceof TcpSocket)) throw new TypeError('A table needs `ws`.');
    this.webSocket = client.ref;
    this.outgoing = new OutgoingFrames(client.ref, tcp);
    this.personId = ticket.personId;
    this.deviceId = ticket.deviceId;
    this.visit = ticket.visit;
    this.requests = new TokenBucket(messagesPerSecond, messagesPerSecond);
    this.costlyRequests = new TokenBucket(Math.ceil(messagesPerSecond / 2), messagesPerSecond / 2);
    // Spectators get a view too: without one, a slow socket is sent a buffer that the next patch overwrites.
    client.view = this.view;
    this.filterFrames();
    this.gatherFrames();
  }

  get isOpen(): boolean {
    return this.webSocket.readyState === WebSocket.OPEN;
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.client.send(type, message);
  }

  showSeat(seat: Viewer): void {
    if (seat === this.shownSeat || this.disposed) return;
    const [shown, wanted] = [this.seatState(this.shownSeat), this.seatState(seat)];
    if (shown) this.view.remove(shown);
    if (wanted) this.view.add(wanted);
    this.shownSeat = seat;
  }

  /** Every request counts, well-formed or not. */
  chargeRequest(): void {
    this.charge(this.requests);
  }

  chargeCommand({ type }: Command): void {
    if (COSTLY_COMMANDS.includes(type)) this.charge(this.costlyRequests);
  }

  /** For an accepted move, so that a script may play as fast as it can. */
  refundRequest(): void {
    this.requests.refund();
  }

  get deafSince(): number | undefined {
    return this.silentChecks >= MAX_SILENT_CHECKS ? this.heardAt : undefined;
  }

  /** Pings a socket that has gone quiet, which also keeps proxies from closing it, and cuts one that stays so. */
  checkAlive(): void {
    const { webSocket } = this;
    if (this.silentChecks >= MAX_SILENT_CHECKS || webSocket.bufferedAmount > MAX_UNSENT_BYTES) webSocket.terminate();
    else if (this.silentChecks++ > 0) webSocket.ping();
  }

  dismiss(reason: RefusalCode): void {
    this.outgoing.flush();
    this.webSocket.close(DISMISSED, reason);
  }

  /** For when the socket has closed. A view that is left to its finaliser keeps its room's whole state until then. */
  dispose(): void {
    this.disposed = true;
    this.view.dispose();
  }

  private seatState(seat: Viewer): SeatState | undefined {
    return seat === null ? undefined : this.state.seats.get(String(seat));
  }

  private charge(bucket: TokenBucket): void {
    if (bucket.take()) return;
    this.countUselessFrame();
    throw new Refusal('too-fast');
  }

  private countUselessFrame(): void {
    if (!this.uselessFrames.take()) this.webSocket.terminate();
  }

  /** Colyseus passes `whenSent` only with the error that ends a join. */
  private gatherFrames(): void {
    this.client.raw = (payload, _options, whenSent) =>
      whenSent ? this.webSocket.send(payload, whenSent) : this.outgoing.add(payload);
  }

  /** Colyseus decodes a frame's header outside any `try`, so only frames known to be safe may reach it. */
  private filterFrames(): void {
    const emit = this.webSocket.emit.bind(this.webSocket);
    this.webSocket.emit = (event: string | symbol, ...details: unknown[]): boolean => {
      if (event === 'message' || event === 'pong') {
        this.silentChecks = 0;
        this.heardAt = Date.now();
      }
      return (event !== 'message' || this.accepts(details[0])) && emit(event, ...details);
    };
  }

  private accepts(frame: unknown): boolean {
    if (!this.isOpen) return false;
    if (!(frame instanceof Uint8Array) || !isWellFormed(frame)) this.dismiss('bad-request');
    else if (frame[0] !== Protocol.ROOM_REQUEST) this.countUselessFrame();
    return this.isOpen;
  }
}
