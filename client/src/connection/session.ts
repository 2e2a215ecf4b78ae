import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Admission, JoinRequest } from '@three-skulls/shared/protocol/http';
import { PROTOCOL_VERSION } from '@three-skulls/shared/protocol/version';
import { callApi, postAfterOutage } from './api';
import { Replica, type Listeners } from './replica';
import { openRoom, TableSocket } from './socket';
import type { ConnectionEvents, Status } from './table-connection';

const RETRY_MS = { first: 100, longest: 1500 };
/** A connection that dies sooner than this was no success, so the wait before the next rejoin goes on growing. */
const STEADY_AFTER_MS = 2000;
/** How long a request waits for a lost connection to come back. */
const MAX_WAIT_MS = { move: 120_000, other: 10_000 };
/** Long enough for a slow network to answer, and short enough to be back in the seat within two seconds if it does not. */
const PROBE_MS = 900;

/** The refusals that end a rejoin, each with the reason that is reported. After any other, it is tried again. */
const FINAL_REFUSALS: Partial<Record<RefusalCode, RefusalCode>> = {
  'unknown-table': 'table-deleted',
  'table-deleted': 'table-deleted',
  'bad-token': 'removed',
  'unknown-person': 'removed',
  removed: 'removed',
  replaced: 'replaced',
  'wrong-version': 'wrong-version',
};

/** Where a client joins, and as which build if it is a page. */
export interface TableAddress extends Pick<JoinRequest, 'build'> {
  readonly url: string;
  readonly code: string;
}

/** One stay at a table, from a join until its socket closes. */
export interface Visit {
  readonly admission: Admission;
  readonly socket: TableSocket;
  readonly replica: Replica;
}

export function requestAdmission({ url, code, build }: TableAddress, request: JoinRequest): Promise<Admission> {
  // Only a rejoin is safe to repeat: any other join starts a new visit each time.
  const post = request.resume === undefined ? callApi : postAfterOutage;
  return post<Admission>(url, `api/tables/${code}/join`, { ...request, build, protocol: PROTOCOL_VERSION });
}

export async function openVisit({ url, code }: TableAddress, admission: Admission, hidden = false): Promise<Visit> {
  const room = await openRoom(url, admission);
  const visit = { admission, socket: new TableSocket(room), replica: new Replica(code, room) };
  try {
    await visit.socket.request({ type: 'hello', protocol: PROTOCOL_VERSION, hidden });
    return visit;
  } catch (error) {
    visit.socket.close();
    throw error;
  }
}

/** Keeps a person connected to a table: whenever the socket dies, it rejoins with their token until that works. */
export class Session {
  status: Status = 'connected';
  closedBecause: RefusalCode | null = null;
  /** Told to the table with each rejoin. */
  protected hidden = false;
  /** Numbers the rejoins. One that finds a higher number here has been cancelled. */
  private attempt = 0;
  /** How many connections in a row have died young. */
  private shortVisits = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners: Listeners = { change: new Set(), step: new Set(), chat: new Set(), hint: new Set() };

  constructor(
    protected readonly address: TableAddress,
    protected visit: Visit,
  ) {
    this.watch(visit);
  }

  on<Name extends keyof ConnectionEvents>(name: Name, listener: ConnectionEvents[Name]): () => void {
    if (!Object.hasOwn(this.listeners, name) || typeof listener !== 'function') {
      throw new Refusal('bad-request', 'Name an event, and give a function to call.');
    }
    const listeners: Set<ConnectionEvents[Name]> = this.listeners[name];
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** Sends a command once connected. A move is sent again if the socket dies, since the server counts it only once. */
  protected async request(command: Command): Promise<unknown> {
    const deadline = Date.now() + (command.type === 'act' ? MAX_WAIT_MS.move : MAX_WAIT_MS.other);
    for (;;) {
      if (this.status !== 'connected') await this.untilConnected(deadline);
      const { socket } = this.visit;
      try {
        return await socket.request(command);
      } catch (error) {
        if (command.type !== 'act' || !(error instanceof Refusal) || error.code !== 'unreachable') throw error;
        if (Date.now() > deadline) throw error;
        socket.close();
        await socket.closed;
      }
    }
  }

  wake(): void {
    if (this.status === 'connected') this.visit.socket.probe(PROBE_MS);
    if (this.status === 'reconnecting') this.rejoin(RETRY_MS.first);
  }

  async takeBack(): Promise<void> {
    if (this.status === 'closed') throw new Refusal('closed');
    if (this.status !== 'replaced') return;
    await this.reconnect({ token: this.visit.admission.token }, ++this.attempt).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'wrong-version') throw error;
      this.end(error.code);
    });
  }

  protected end(reason: RefusalCode): void {
    if (this.status === 'closed') return;
    this.attempt++;
    clearTimeout(this.retry);
    this.closedBecause = reason === 'replaced' ? null : reason;
    this.visit.socket.close();
    this.setStatus(reason === 'replaced' ? 'replaced' : 'closed');
  }

  private watch(visit: Visit): void {
    visit.replica.listeners = this.listeners;
    const began = Date.now();
    void visit.socket.closed.then((reason) => {
      if (this.visit !== visit || this.status !== 'connected') return;
      if (reason) return this.end(reason);
      this.shortVisits = Date.now() - began < STEADY_AFTER_MS ? this.shortVisits + 1 : 0;
      this.setStatus('reconnecting');
      if (this.shortVisits <= 1) this.rejoin(RETRY_MS.first);
      else this.rejoinLater(Math.min(RETRY_MS.first * 2 ** (this.shortVisits - 2), RETRY_MS.longest));
    });
  }

  private rejoin(retryMs: number): void {
    if (this.status !== 'reconnecting') return;
    const attempt = ++this.attempt;
    const { token, visit } = this.visit.admission;
    clearTimeout(this.retry);
    this.reconnect({ token, resume: visit }, attempt).catch((error: unknown) => {
      if (attempt !== this.attempt) return;
      const final = error instanceof Refusal ? FINAL_REFUSALS[error.code] : undefined;
      if (final) this.end(final);
      else this.rejoinLater(retryMs);
    });
  }

  /** Jitter keeps a restarted server from being met by every client at once. */
  private rejoinLater(afterMs: number): void {
    if (this.status !== 'reconnecting') return;
    const next = (): void => this.rejoin(Math.min(afterMs * 2, RETRY_MS.longest));
    this.retry = setTimeout(next, afterMs * (0.5 + Math.random() / 2));
  }

  private async reconnect(request: JoinRequest, attempt: number): Promise<void> {
    const admission = await requestAdmission(this.address, request);
    if (attempt !== this.attempt) return;
    const visit = await openVisit(this.address, admission, this.hidden);
    if (attempt !== this.attempt) return visit.socket.close();
    this.visit = visit;
    this.watch(visit);
    this.setStatus('connected');
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.listeners.change.forEach((listener) => listener());
  }

  private untilConnected(deadline: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        clearTimeout(timeout);
        stopListening();
        if (this.status === 'connected') resolve();
        else if (this.status === 'reconnecting') reject(new Refusal('unreachable'));
        else reject(new Refusal(this.closedBecause ?? 'replaced'));
      };
      const check = (): void => (this.status === 'reconnecting' ? undefined : settle());
      const timeout = setTimeout(settle, deadline - Date.now());
      const stopListening = this.on('change', check);
      check();
    });
  }
}
