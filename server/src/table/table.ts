import { Refusal, type RefusalCode } from '@three-skulls/shared/protocol/errors';
import type { Pause } from '@three-skulls/shared/protocol/table';
import { ClaimLost, type LoadedTable } from '../store/store';
import { Alarms } from './alarms';
import { Clocks, pauseOf } from './clocks';
import { dutiesOf } from './duties';
import { isMatchRunning, type Facts, type Update } from './facts';
import { Ledger } from './ledger';
import { GameFault } from './live-match';
import type { TableServices } from './services';

const STORE_RETRY_MS = 1500;

/** The room around a table. */
export interface Venue {
  /** Shows everyone the table as it now is. */
  show(table: Table): void;
  /** Ends the room. With a reason, nobody should come back unasked. */
  shut(reason: RefusalCode | null): void;
}

/** One table in memory. Moves, joins, commands, clocks and bots all take their turn in its one queue. */
export class Table {
  readonly clocks = new Clocks();
  private readonly alarms = new Alarms();
  private readonly ledger: Ledger;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    readonly services: TableServices,
    readonly venue: Venue,
    loaded: LoadedTable,
  ) {
    this.ledger = new Ledger(services, loaded);
  }

  get facts(): Facts {
    return this.ledger.facts;
  }

  get pause(): Pause | null {
    return this.ledger.inDoubt ? 'store' : pauseOf(this.facts);
  }

  /** Runs a job when its turn comes, on facts that are known to be the store's. Rejects only with a `Refusal`. */
  enqueue<Outcome>(job: () => Outcome | Promise<Outcome>): Promise<Outcome> {
    const turn = this.queue.then(() => this.run(job));
    this.queue = turn.catch(ignore);
    return turn;
  }

  /** Queues something that nobody is waiting for. A failure has been logged, and the duty comes round again. */
  attend(decide: () => Update): void {
    this.enqueue(() => this.commit(decide())).catch(ignore);
  }

  /** Stores an update, and only then shows it. Call it from a queued job. */
  async commit(update: Update, onceStored?: () => void): Promise<void> {
    const began = performance.now();
    await this.ledger.commit(update);
    if (update.erase) return this.venue.shut('table-deleted');
    onceStored?.();
    this.refresh();
    if (update.decision) this.services.meter.decided(this.facts.table.game, (performance.now() - began) / 1000);
  }

  /** Brings clocks, screens and alarms into line with the facts. */
  refresh(): void {
    if (this.closed) return;
    const retry = { id: 'store', at: Date.now() + STORE_RETRY_MS, ring: () => this.retryStore() };
    this.clocks.follow(this.facts, isMatchRunning(this.facts.table) && this.pause === null);
    this.venue.show(this);
    this.alarms.set(this.ledger.inDoubt ? [retry] : dutiesOf(this));
  }

  /** Takes no more work, and resolves when the job in hand is done. */
  async close(): Promise<void> {
    this.closed = true;
    this.alarms.set([]);
    await this.queue;
  }

  private retryStore(): void {
    this.alarms.set([]);
    this.attend(() => ({}));
  }

  private async run<Outcome>(job: () => Outcome | Promise<Outcome>): Promise<Outcome> {
    if (this.closed) throw new Refusal('unreachable');
    try {
      if (!this.ledger.isSettled) {
        await this.ledger.settle();
        this.refresh();
      }
      return await job();
    } catch (error) {
      throw await this.recoverFrom(error);
    }
  }

  private async recoverFrom(error: unknown): Promise<Refusal> {
    const { log } = this.services;
    if (error instanceof Refusal) return error;
    if (error instanceof ClaimLost) {
      this.venue.shut(null);
      return new Refusal('unreachable');
    }
    if (this.ledger.inDoubt) {
      log.error({ err: error }, 'A table could not be saved, and waits for the store');
      this.refresh();
      return new Refusal('store-unavailable');
    }
    if (error instanceof GameFault) return this.stopMatch(error);
    log.error({ err: error }, 'A table failed to carry out a request');
    return new Refusal('server-fault');
  }

  private async stopMatch(fault: GameFault): Promise<Refusal> {
    try {
      await this.ledger.stopMatch(fault);
      this.refresh();
      return new Refusal('match-stopped');
    } catch (error) {
      return this.recoverFrom(error);
    }
  }
}

function ignore(): void {}
