import { makeRecord } from '@three-skulls/shared/engine/record';
import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import { applyInput, wakeTable, type Input, type WakingTable } from '@three-skulls/shared/table/apply';
import { dueAt } from '@three-skulls/shared/table/deadlines';
import { GameFault } from '@three-skulls/shared/table/live-match';
import { isSlow } from '@three-skulls/shared/table/slow';
import { isMatchRunning, type Table } from '@three-skulls/shared/table/table';
import { isStoreFault } from '../store/faults';
import { ClaimLost, type Claim, type LoadedTable } from '../store/store';
import { Audience, type Socket } from './audience';
import { BotPlayers } from './bot-players';
import { logMatch } from './match-log';
import { contextNow, type TableServices } from './services';

const STORE_RETRY_MS = 1500;

/** The room that holds a table's sockets. */
export interface RoomHooks {
  /** Sends everyone the table as it now is. */
  show(table: Table): void;
  /** Ends the room. With a reason, nobody should come back unasked. */
  close(reason: RefusalCode | null): void;
}

/** Runs one table. Its inputs take their turn in one queue, and each is stored before anyone is shown its outcome. */
export class TableRunner {
  readonly audience = new Audience();
  private current: Table;
  /** Set while a match that could not be replayed has yet to be stopped. */
  private wakeFault: GameFault | undefined;
  private readonly claim: Claim;
  private readonly botPlayers = new BotPlayers(this);
  private queue: Promise<unknown> = Promise.resolve();
  private timer: { readonly at: number; readonly handle: NodeJS.Timeout } | null = null;
  private closed = false;

  constructor(
    readonly services: TableServices,
    private readonly room: RoomHooks,
    loaded: LoadedTable & WakingTable,
  ) {
    this.claim = loaded.claim;
    ({ table: this.current, fault: this.wakeFault } = wakeTable(loaded, contextNow(services.limits)));
  }

  get table(): Table {
    return this.current;
  }

  /** Runs a job in its turn, on a table that is known to be as the store has it. Rejects only with a `Refusal`. */
  enqueue<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      if (this.current.storeFailed || this.wakeFault) await this.catchUp();
      return job();
    });
  }

  /** For a job that nobody waits for. Its failure has been logged, and the table will ask again for what is due. */
  enqueueAndForget(job: () => unknown): void {
    this.enqueue(job).catch(ignore);
  }

  /** Call it from a queued job. `beforeShowing` runs once the outcome is stored. */
  async apply(input: Input, beforeShowing?: () => void): Promise<void> {
    const { store, meter, limits } = this.services;
    const context = contextNow(limits);
    const began = performance.now();
    const { table, writes, notices } = applyInput(this.current, input, context);
    try {
      if (writes) await store.write(this.claim, writes);
    } catch (error) {
      // The clocks stop from when the write began, however long it took to fail.
      this.current = applyInput(this.current, { type: 'store-fault' }, context).table;
      throw error;
    }
    if (writes?.erase) return this.room.close('table-deleted');
    this.current = table;
    for (const notice of notices) this.audience.follow(notice);
    beforeShowing?.();
    this.show();
    if (writes?.decision) meter.decided(table.stored.game, (performance.now() - began) / 1000);
    if (writes?.push?.send?.length) this.services.push.flush();
    if (writes?.start || writes?.end) logMatch(this.services.log, table, writes);
    if (writes?.end) meter.matchEnded(table.stored.game, writes.end.status);
  }

  /** It need not wait for a store that is down. */
  disconnect(socket: Socket): void {
    this.inTurn(async () => {
      const { personId, deafSince } = socket;
      if (!this.audience.remove(socket)) return;
      await this.apply({ type: 'disconnect', personId, deafSince }).catch(async (error: unknown) => {
        // They have gone all the same. With the store down, this writes nothing.
        if (this.current.storeFailed) await this.apply({ type: 'disconnect', personId });
        throw error;
      });
    }).catch(ignore);
  }

  /** Takes no more work, and resolves when the job in hand is done. */
  async close(): Promise<void> {
    this.closed = true;
    this.setTimer(null);
    this.botPlayers.stop();
    await this.queue;
  }

  private inTurn<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const turn = this.queue.then(async () => {
      if (this.closed) throw new Refusal('unreachable');
      try {
        return await job();
      } catch (error) {
        throw await this.recoverFrom(error);
      }
    });
    this.queue = turn.catch(ignore);
    return turn;
  }

  private show(): void {
    if (this.closed) return;
    const table = this.current;
    this.room.show(table);
    this.setTimer(table.storeFailed ? Date.now() + STORE_RETRY_MS : dueAt(table));
    this.botPlayers.follow(table);
  }

  private setTimer(at: number | null): void {
    if (at === this.timer?.at) return;
    clearTimeout(this.timer?.handle);
    const ring = (): void => {
      this.timer = null;
      this.enqueueAndForget(() => this.passTime());
    };
    // A timer can fire a millisecond before `Date.now()` agrees that it is due.
    this.timer = at === null ? null : { at, handle: setTimeout(ring, Math.max(0, at - Date.now()) + 1) };
  }

  /** The store may know of an outage that this table sat through, as when the server's computer was asleep. */
  private async passTime(): Promise<void> {
    const { stored } = this.current;
    if (isSlow(stored)) {
      const delayMs = await this.services.store.readDelay(stored.code).catch(() => null);
      if (delayMs !== 0) {
        // Either way, the table must be read again before anything is decided.
        this.current = applyInput(this.current, { type: 'store-fault' }, contextNow(this.services.limits)).table;
        await this.catchUp();
      }
    }
    await this.apply({ type: 'time' });
  }

  /** Finds out what became of a write that failed, and stops a match that could not be replayed. */
  private async catchUp(): Promise<void> {
    const { store, limits } = this.services;
    if (this.current.storeFailed) {
      const saved = await store.reloadTable(this.claim);
      const woken = wakeTable(saved, contextNow(limits), this.current);
      ({ table: this.current, fault: this.wakeFault } = woken);
      for (const notice of woken.notices) this.audience.follow(notice);
    }
    if (this.wakeFault) await this.stopMatch(this.wakeFault);
    else this.show();
    this.wakeFault = undefined;
  }

  private async recoverFrom(error: unknown): Promise<Refusal> {
    const { log } = this.services;
    if (error instanceof Refusal) return error;
    if (error instanceof ClaimLost) {
      this.room.close(null);
      return new Refusal('unreachable');
    }
    if (error instanceof GameFault) {
      return this.stopMatch(error).then(
        () => new Refusal('match-stopped'),
        (failure: unknown) => this.recoverFrom(failure),
      );
    }
    if (this.current.storeFailed) {
      log.error({ err: error }, 'A table could not be saved, and waits for the store');
      this.show();
      return new Refusal('store-unavailable');
    }
    log.error({ err: error }, 'A table failed to carry out a request');
    return new Refusal(isStoreFault(error) ? 'store-unavailable' : 'server-fault');
  }

  /** The record that it logs replays to the step before the fault, and `during` is what was tried next. */
  private async stopMatch({ cause, during }: GameFault): Promise<void> {
    const { store, log } = this.services;
    const { stored } = this.current;
    // The fault is worth logging even if the store cannot give its record.
    const played = stored.match && isMatchRunning(stored) && (await store.readMatch(stored.match.id).catch(() => null));
    const times = played && { startedAt: new Date(played.startedAt).toISOString(), endedAt: new Date().toISOString() };
    const facts = times && { match: played.id, record: makeRecord({ ...played, ...times, result: null }) };
    log.error({ err: cause, during, ...facts }, 'A fault in a game stopped a match');
    await this.apply({ type: 'game-fault' });
  }
}

function ignore(): void {}
