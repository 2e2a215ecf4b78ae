import type { Command } from '@three-skulls/shared/protocol/commands';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Admission, JoinRequest } from '@three-skulls/shared/protocol/http';
import { callApi, postAfterOutage } from './api';
import { dial, Line } from './line';
import { Picture, type PictureListener } from './picture';
import type { Status } from './table-connection';

const RETRY_MS = { first: 100, longest: 1500 };
/** Long enough for a slow line to answer, and short enough to be back in the seat within two seconds if it does not. */
const PROBE_MS = 900;

/** What each refusal of a rejoin means for good. Any other is worth another try. */
const FINAL: Partial<Record<RefusalCode, RefusalCode>> = {
  'unknown-table': 'table-deleted',
  'table-deleted': 'table-deleted',
  'bad-token': 'removed',
  'unknown-person': 'removed',
  removed: 'removed',
  replaced: 'replaced',
};

/** A socket that has been greeted, and what it shows. */
export interface Link {
  readonly admission: Admission;
  readonly line: Line;
  readonly picture: Picture;
}

export function requestAdmission(url: string, code: string, request: JoinRequest): Promise<Admission> {
  // Only a rejoin is safe to repeat: any other join starts a new visit each time.
  const post = request.resume === undefined ? callApi : postAfterOutage;
  return post<Admission>(url, `api/tables/${code}/join`, request);
}

export async function openLink(url: string, code: string, admission: Admission): Promise<Link> {
  const socket = await dial(url, admission);
  const link = { admission, line: new Line(socket), picture: new Picture(code, socket) };
  try {
    await link.line.request({ type: 'hello' });
    return link;
  } catch (error) {
    link.line.hangUp(null);
    throw error;
  }
}

/** Keeps a person linked to a table: whenever the line dies, it rejoins with their token until that works. */
export class Session {
  status: Status = 'connected';
  closedBecause: RefusalCode | null = null;
  /** Raised to call off whichever rejoin is under way. */
  private attempt = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly statusWaiters = new Set<() => void>();

  constructor(
    private readonly url: string,
    private readonly code: string,
    public link: Link,
    private readonly listener: PictureListener,
  ) {
    this.follow(link);
  }

  /** Sends a command once there is a line. An answer to a prompt is safe to send again, and is. */
  async request(command: Command, patienceMs: number): Promise<unknown> {
    const deadline = Date.now() + patienceMs;
    for (;;) {
      if (this.status !== 'connected') await this.untilConnected(deadline);
      const { line } = this.link;
      try {
        return await line.request(command);
      } catch (error) {
        if (command.type !== 'act' || !(error instanceof Refusal) || error.code !== 'unreachable') throw error;
        line.hangUp(null);
        await line.ended;
      }
    }
  }

  wake(): void {
    if (this.status === 'connected') this.link.line.probe(PROBE_MS);
    if (this.status === 'reconnecting') this.rejoin(RETRY_MS.first);
  }

  async takeBack(): Promise<void> {
    if (this.status === 'closed') throw new Refusal('closed');
    if (this.status === 'replaced') await this.relink({ token: this.link.admission.token }, ++this.attempt);
  }

  close(reason: RefusalCode): void {
    if (this.status === 'closed') return;
    this.attempt++;
    clearTimeout(this.retry);
    this.closedBecause = reason === 'replaced' ? null : reason;
    this.link.line.hangUp(null);
    this.become(reason === 'replaced' ? 'replaced' : 'closed');
  }

  private follow(link: Link): void {
    link.picture.listener = this.listener;
    void link.line.ended.then((reason) => {
      if (this.link !== link || this.status !== 'connected') return;
      if (reason) return this.close(reason);
      this.become('reconnecting');
      this.rejoin(RETRY_MS.first);
    });
  }

  private rejoin(retryMs: number): void {
    if (this.status !== 'reconnecting') return;
    const attempt = ++this.attempt;
    const { token, visit } = this.link.admission;
    clearTimeout(this.retry);
    this.relink({ token, resume: visit }, attempt).catch((error: unknown) => {
      if (attempt !== this.attempt) return;
      const final = error instanceof Refusal ? FINAL[error.code] : undefined;
      if (final) return this.close(final);
      // Jitter keeps a restarted server from being met by every client at once.
      const next = (): void => this.rejoin(Math.min(retryMs * 2, RETRY_MS.longest));
      this.retry = setTimeout(next, retryMs * (0.5 + Math.random() / 2));
    });
  }

  private async relink(request: JoinRequest, attempt: number): Promise<void> {
    const admission = await requestAdmission(this.url, this.code, request);
    if (attempt !== this.attempt) return;
    const link = await openLink(this.url, this.code, admission);
    if (attempt !== this.attempt) return link.line.hangUp(null);
    this.link = link;
    this.follow(link);
    this.become('connected');
  }

  private become(status: Status): void {
    this.status = status;
    for (const waiter of [...this.statusWaiters]) waiter();
    this.listener.changed(null, []);
  }

  private untilConnected(deadline: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        clearTimeout(timeout);
        this.statusWaiters.delete(check);
        if (this.status === 'connected') resolve();
        else if (this.status === 'reconnecting') reject(new Refusal('unreachable'));
        else reject(new Refusal(this.closedBecause ?? 'replaced'));
      };
      const check = (): void => (this.status === 'reconnecting' ? undefined : settle());
      const timeout = setTimeout(settle, deadline - Date.now());
      this.statusWaiters.add(check);
      check();
    });
  }
}
