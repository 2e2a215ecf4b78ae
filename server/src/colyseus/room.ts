import { Room, type Client, type Server } from '@colyseus/core';
import { sameJson } from '@three-skulls/shared/engine/json';
import { commandSchema } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalBody, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, TableSummary } from '@three-skulls/shared/protocol/http';
import { COMMAND, ROOM_NAME } from '@three-skulls/shared/protocol/messages';
import type { TableState } from '@three-skulls/shared/protocol/table-state';
import type { Ticket } from '@three-skulls/shared/table/admission';
import { parseInput } from '@three-skulls/shared/table/input';
import { presentIds } from '@three-skulls/shared/table/presence';
import { scheduleOf } from '@three-skulls/shared/table/schedule';
import { listingOf } from '@three-skulls/shared/table/summary';
import type { Table } from '@three-skulls/shared/table/table';
import { prepareToWake } from '../table/replay';
import { isStoreFault } from '../store/faults';
import { admitRequest, handleCommand } from '../table/requests';
import { TableRunner } from '../table/runner';
import type { TableServices } from '../table/services';
import { mirror, newState } from './mirror';
import { SharedBufferSerializer } from './serializer';
import { ColyseusSocket } from './socket';

const HEARTBEAT_MS = 5000;
/** An empty table stays loaded for this many heartbeats, which outlasts a refresh and a seat reservation. */
const MAX_IDLE_HEARTBEATS = 4;
/** Patches are sent by hand after each change. Turning the timer off would start a 60 Hz one instead. */
const PATCH_TIMER_MS = 3_600_000;

export interface TableMetadata {
  readonly code: string;
  /** Set while the table is listed and someone is at it. */
  readonly summary: TableSummary | null;
  /** So that the invite page of any process can offer only those who are absent. */
  readonly presentIds: readonly string[];
}

/** Plain data, since it may cross to another process. */
export type AdmitReply = { readonly ticket: Ticket; readonly token: string } | { readonly refusal: RefusalBody };

export function defineTableRoom(server: Server, services: TableServices): void {
  server.define(
    ROOM_NAME,
    class extends TableRoom {
      protected readonly services = services;
    },
  );
}

/** Ties a table to Colyseus: sockets in, patches out. */
export abstract class TableRoom extends Room<{ state: TableState; metadata: TableMetadata }> {
  override autoDispose = false;
  override patchRate = PATCH_TIMER_MS;
  protected abstract readonly services: TableServices;
  private readonly sockets = new Map<Client, ColyseusSocket>();
  private runner: TableRunner | null = null;
  private shown: Table | null = null;
  private heartbeat: NodeJS.Timeout | undefined;
  /** A table that was woken for a deadline, and that nobody comes to, is unloaded at its first heartbeat. */
  private idleHeartbeats = MAX_IDLE_HEARTBEATS;

  override setSerializer(): void {
    super.setSerializer(new SharedBufferSerializer());
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    const loaded = await this.services.store.claimTable(code).catch((error: unknown) => {
      // Of an error thrown here, Colyseus passes on too little to tell a fault of the store by.
      throw isStoreFault(error) ? new Refusal('store-unavailable') : error;
    });
    if (!loaded) throw new Refusal('unknown-table');
    const waking = await prepareToWake(loaded, this.services.packs);
    this.state = newState();
    this.metadata = { code, summary: null, presentIds: [] };
    const runner = new TableRunner(this.services, { show: this.show.bind(this), close: this.close.bind(this) }, waking);
    this.runner = runner;
    this.heartbeat = setInterval(() => this.checkSockets(), HEARTBEAT_MS);
    if (loaded.schedule) runner.enqueueAndForget(() => runner.apply({ type: 'time' }));
    // Colyseus awaits what a handler returns, and sends it as the reply.
    this.onMessage(COMMAND, (client, payload: unknown, context): unknown =>
      this.onCommand(runner, client, payload).catch((error: unknown) => context.reject(this.refusalFor(error))),
    );
  }

  async admit(request: JoinRequest): Promise<AdmitReply> {
    this.idleHeartbeats = 0;
    try {
      if (!this.runner) throw new Refusal('unreachable');
      return await admitRequest(this.runner, request);
    } catch (error) {
      return { refusal: this.refusalFor(error) };
    }
  }

  override onJoin(client: Client, ticket: Ticket): void {
    this.sockets.set(client, new ColyseusSocket(client, ticket, this.state, this.services.limits.messagesPerSecond));
  }

  /** A closed socket is not a person leaving: their token keeps their place. */
  override onLeave(client: Client): void {
    const socket = this.sockets.get(client);
    if (!socket) return;
    this.sockets.delete(client);
    socket.dispose();
    this.runner?.disconnect(socket);
  }

  override onBeforeShutdown(): void {
    this.close(null);
  }

  closeDeleted(): void {
    this.close('table-deleted');
  }

  override async onDispose(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.runner?.close();
  }

  private async onCommand(runner: TableRunner, client: Client, payload: unknown): Promise<unknown> {
    const socket = this.sockets.get(client);
    if (!socket) throw new Refusal('unreachable');
    socket.chargeRequest();
    const command = parseInput(commandSchema, payload);
    socket.chargeCommand(command);
    const reply = await handleCommand(runner, socket, command);
    if (command.type === 'act') socket.refundRequest();
    return reply;
  }

  private refusalFor(error: unknown): RefusalBody {
    if (!(error instanceof Refusal)) this.services.log.error({ err: error }, 'A request to a table failed');
    const refusal = error instanceof Refusal ? error : new Refusal('server-fault');
    this.services.meter.refused(refusal.code);
    return refusal.toJSON();
  }

  private show(table: Table): void {
    const before = this.shown;
    this.shown = table;
    mirror(this.state, before, table);
    this.runner?.audience.update(table, before);
    this.broadcastPatch();

    const present = before?.presence === table.presence ? this.metadata.presentIds : presentIds(table.presence);
    const metadata = { code: table.stored.code, summary: listingOf(table), presentIds: present };
    if (sameJson(this.metadata, metadata)) return;
    this.setMetadata(metadata).catch((error: unknown) => {
      this.services.log.warn({ err: error }, 'A table could not be listed');
    });
  }

  private checkSockets(): void {
    for (const socket of this.sockets.values()) socket.checkAlive();
    this.idleHeartbeats = this.sockets.size === 0 ? this.idleHeartbeats + 1 : 0;
    if (this.idleHeartbeats <= MAX_IDLE_HEARTBEATS) return;
    const dueAt = (this.runner && scheduleOf(this.runner.table)?.dueAt) ?? Infinity;
    // A slow table stays for what is about to fall due, rather than be woken again for it.
    if (dueAt > Date.now() + 2 * HEARTBEAT_MS) this.close(null);
  }

  /** The job in hand is finished and answered before any socket closes. */
  private close(reason: RefusalCode | null): void {
    clearInterval(this.heartbeat);
    void this.runner?.close().then(() => {
      setImmediate(() => {
        if (reason) this.runner?.audience.dismissAll(reason);
        // Unless the room is empty by then, Colyseus would keep it until its last unused reservation had expired.
        for (const { sessionId } of [...this.clients]) this.kickClient(sessionId);
        void this.disconnect();
      });
    });
  }
}
