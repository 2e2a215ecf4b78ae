import { randomBytes } from 'node:crypto';
import { Room, type Client, type Server } from '@colyseus/core';
import { sameJson } from '@three-skulls/shared/engine/json';
import { commandSchema } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalBody, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { JoinRequest, TableSummary } from '@three-skulls/shared/protocol/http';
import { COMMAND, ROOM_NAME } from '@three-skulls/shared/protocol/messages';
import type { TableState } from '@three-skulls/shared/protocol/table-state';
import type { StoredTable } from '../store/store';
import { admit } from './admission';
import { Audience } from './audience';
import { isMatchRunning, type Facts } from './facts';
import { parseInput } from './input';
import { Mirror } from './mirror';
import { carryOut } from './requests';
import { RoomySerializer } from './serializer';
import type { TableServices } from './services';
import { summaryOf } from './summary';
import { Table } from './table';
import { Visit, type Ticket } from './visit';

const PULSE_MS = 5000;
/** An empty table stays loaded for this many pulses, which outlasts a refresh and a seat reservation. */
const IDLE_PULSES = 4;
/** Patches are sent by hand after each change. Turning the timer off would start a 60 Hz one instead. */
const PATCH_TIMER_MS = 3_600_000;

export interface TableMetadata {
  readonly code: string;
  /** Set while the table is listed and someone is at it. */
  readonly summary: TableSummary | null;
}

/** Plain data, since it may cross to another process. */
export type AdmitReply = { readonly ticket: Ticket; readonly token: string } | { readonly refusal: RefusalBody };

export interface TableRoom extends Room<{ state: TableState; metadata: TableMetadata }> {
  admit(request: JoinRequest): Promise<AdmitReply>;
}

export function defineTableRoom(server: Server, services: TableServices): void {
  server.define(
    ROOM_NAME,
    class extends ColyseusTable {
      protected readonly services = services;
    },
  );
}

/** Ties a table to Colyseus: sockets in, patches out. */
abstract class ColyseusTable extends Room<{ state: TableState; metadata: TableMetadata }> implements TableRoom {
  override autoDispose = false;
  override patchRate = PATCH_TIMER_MS;
  protected abstract readonly services: TableServices;
  private readonly mirror = new Mirror();
  private readonly audience = new Audience();
  private readonly visits = new Map<Client, Visit>();
  private table: Table | null = null;
  private lastShown: { readonly table: StoredTable; readonly step: number | undefined } | null = null;
  private pulse: NodeJS.Timeout | undefined;
  private idlePulses = 0;

  override setSerializer(): void {
    super.setSerializer(new RoomySerializer());
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    const loaded = await this.services.store.claimTable(code);
    if (!loaded) throw new Refusal('unknown-table');
    this.state = this.mirror.state;
    this.metadata = { code, summary: null };
    const venue = { show: (table: Table) => this.show(table), shut: this.shut.bind(this) };
    const table = new Table(this.services, venue, loaded);
    this.table = table;
    this.pulse = setInterval(() => this.checkPulses(), PULSE_MS);
    // Colyseus awaits what a handler returns, and sends it as the reply.
    this.onMessage(COMMAND, (client, payload: unknown, context): unknown =>
      this.obey(table, client, payload).catch((error: unknown) => context.reject(this.refusalFor(error))),
    );
  }

  async admit(request: JoinRequest): Promise<AdmitReply> {
    const { table } = this;
    this.idlePulses = 0;
    try {
      if (!table) throw new Refusal('unreachable');
      return await table.enqueue(async () => {
        const { personId, token, table: joined } = admit(table.facts, request, this.services.limits);
        if (joined) await table.commit({ table: joined });
        const visit = request.resume ?? randomBytes(9).toString('base64url');
        table.facts.attendance.expect(personId, visit);
        return { ticket: { personId, visit }, token };
      });
    } catch (error) {
      return { refusal: this.refusalFor(error) };
    }
  }

  override onJoin(client: Client, ticket: Ticket): void {
    this.visits.set(client, new Visit(client, ticket, this.services.limits.messagesPerSecond));
  }

  /** A closed socket is not a person leaving: their token keeps their place. */
  override onLeave(client: Client): void {
    const visit = this.visits.get(client);
    this.visits.delete(client);
    visit?.end();
    if (!visit || !this.audience.remove(visit)) return;
    this.table?.facts.attendance.depart(visit.personId);
    this.table?.refresh();
  }

  override onBeforeShutdown(): void {
    this.shut(null);
  }

  override async onDispose(): Promise<void> {
    clearInterval(this.pulse);
    await this.table?.close();
  }

  private async obey(table: Table, client: Client, payload: unknown): Promise<unknown> {
    const visit = this.visits.get(client);
    if (!visit) throw new Refusal('unreachable');
    visit.charge();
    const command = parseInput(commandSchema, payload);
    visit.chargeFor(command);
    return await carryOut({ table, audience: this.audience, visit }, command);
  }

  private refusalFor(error: unknown): RefusalBody {
    if (!(error instanceof Refusal)) this.services.log.error({ err: error }, 'A request to a table failed');
    const refusal = error instanceof Refusal ? error : new Refusal('server-fault');
    this.services.meter.refused(refusal.code);
    return refusal.toJSON();
  }

  private show(table: Table): void {
    const { facts } = table;
    const step = facts.live?.match.step;
    const onlyMoved = this.lastShown?.table === facts.table && this.lastShown.step !== step;
    this.lastShown = { table: facts.table, step };
    if (!onlyMoved) {
      this.audience.dismissRemoved(facts);
      this.mirror.showCompany(facts);
    }
    this.mirror.showMatch(table);
    this.audience.brief(facts, this.state);
    this.broadcastPatch();
    this.list(facts);
  }

  private list({ table, ruleset, live, attendance }: Facts): void {
    const listed = table.settings.listed && attendance.headcount > 0;
    const progress = listed && live && isMatchRunning(table) ? live.progress : null;
    const summary = listed ? summaryOf(table, ruleset.plan.seats.max, progress) : null;
    if (sameJson(this.metadata.summary, summary)) return;
    this.setMetadata({ code: table.code, summary }).catch((error: unknown) => {
      this.services.log.warn({ err: error }, 'A table could not be listed');
    });
  }

  private checkPulses(): void {
    for (const visit of this.visits.values()) visit.checkPulse();
    this.idlePulses = this.visits.size === 0 ? this.idlePulses + 1 : 0;
    if (this.idlePulses > IDLE_PULSES) this.shut(null);
  }

  /** The job in hand is finished and answered before any socket closes. */
  private shut(reason: RefusalCode | null): void {
    clearInterval(this.pulse);
    void this.table?.close().then(() => {
      setImmediate(() => {
        if (reason) this.audience.dismissAll(reason);
        // Unless the room is empty by then, Colyseus would keep it until its last unused reservation had expired.
        for (const { sessionId } of [...this.clients]) this.kickClient(sessionId);
        void this.disconnect();
      });
    });
  }
}
