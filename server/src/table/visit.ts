import { Socket } from 'node:net';
import { Protocol, type Client } from '@colyseus/core';
import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import { DISMISSED, type ServerMessages } from '@three-skulls/shared/protocol/messages';
import { ShorthandWriter } from '@three-skulls/shared/protocol/shorthand';
import type { SeatState } from '@three-skulls/shared/protocol/table-state';
import { WebSocket } from 'ws';
import { Allowance } from './allowance';
import { isWellFormed } from './frames';
import { newView } from './serializer';

/** A socket this far behind has stopped reading. It is cut, and may rejoin. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const MOST_SILENT_CHECKS = 3;

/** Who a seat reservation was made for. */
export interface Ticket {
  readonly personId: string;
  readonly visit: string;
}

/** One socket of one person. */
export class Visit {
  readonly id: string;
  personId: string;
  readonly shorthand = new ShorthandWriter();
  /** Commands. An accepted move is refunded, so that a script may play as fast as it can. */
  readonly allowance: Allowance;
  /** Chat, hints and new options, which cost the whole table something. */
  private readonly loudAllowance: Allowance;
  /** Frames that were no use. A socket that runs out of these is cut. */
  private readonly patience = new Allowance(300, 20);
  private readonly view = newView();
  private readonly socket: WebSocket;
  private readonly wire: Socket | null;
  private shownSeat: SeatState | null = null;
  private silentChecks = 0;

  constructor(
    private readonly client: Client,
    ticket: Ticket,
    messagesPerSecond: number,
  ) {
    if (!(client.ref instanceof WebSocket)) throw new TypeError('A table needs the ws transport.');
    this.id = ticket.visit;
    this.personId = ticket.personId;
    this.allowance = new Allowance(messagesPerSecond, messagesPerSecond);
    this.loudAllowance = new Allowance(Math.ceil(messagesPerSecond / 2), messagesPerSecond / 2);
    this.socket = client.ref;
    const wire: unknown = Reflect.get(this.socket, '_socket');
    this.wire = wire instanceof Socket ? wire : null;
    // Spectators get a view too: without one, a slow socket is sent a buffer that the next patch overwrites.
    client.view = this.view;
    this.screenFrames();
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.client.send(type, message);
  }

  /** Lets this socket see one seat's own view, and no other. */
  showSeat(seat: SeatState | null): void {
    if (seat === this.shownSeat) return;
    if (this.shownSeat) this.view.remove(this.shownSeat);
    if (seat) this.view.add(seat);
    this.shownSeat = seat;
  }

  /** Every request counts, well-formed or not. */
  charge(allowance: Allowance = this.allowance): void {
    if (allowance.spend()) return;
    this.wasteFrame();
    throw new Refusal('too-fast');
  }

  chargeFor({ type }: Command): void {
    if (type === 'say' || type === 'emote' || type === 'hint' || type === 'choose') this.charge(this.loudAllowance);
  }

  /** Holds writes until `release`, so that a move's message, patch and reply leave in one system call. */
  hold(): void {
    this.wire?.cork();
  }

  release(): void {
    this.wire?.uncork();
  }

  /** Pings a socket that has gone quiet, which also keeps proxies from closing it, and cuts one that stays so. */
  checkPulse(): void {
    if (this.silentChecks >= MOST_SILENT_CHECKS || this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.cut();
    else if (this.silentChecks++ > 0) this.socket.ping();
  }

  dismiss(reason: RefusalCode): void {
    this.socket.close(DISMISSED, reason);
  }

  /** For when the socket has closed. A view that is left to its finaliser keeps its room's whole state until then. */
  end(): void {
    this.view.dispose();
  }

  private cut(): void {
    this.socket.terminate();
  }

  private wasteFrame(): void {
    if (!this.patience.spend()) this.cut();
  }

  /** Colyseus decodes a frame's header outside any `try`, so only frames known to be safe may reach it. */
  private screenFrames(): void {
    const emit = this.socket.emit.bind(this.socket);
    this.socket.emit = (event: string | symbol, ...details: unknown[]): boolean => {
      if (event === 'message' || event === 'pong') this.silentChecks = 0;
      if (event !== 'message') return emit(event, ...details);
      return this.admitsFrame(details[0]) && emit(event, ...details);
    };
  }

  private admitsFrame(frame: unknown): boolean {
    if (!this.isOpen) return false;
    if (!(frame instanceof Uint8Array) || !isWellFormed(frame)) this.dismiss('bad-request');
    else if (frame[0] !== Protocol.ROOM_REQUEST) this.wasteFrame();
    return this.isOpen;
  }
}
