import { makeRecord } from '@three-skulls/shared/engine/record';
import type { Logger } from 'pino';
import type { Claim, LoadedTable, MatchStart, StoredDecision } from '../store/store';
import { Attendance } from './attendance';
import { CHAT_LINES_KEPT } from './chat';
import { isMatchRunning, type Facts, type Update } from './facts';
import { GameFault, wakeMatch } from './live-match';
import { endMatch } from './matches';
import { rulesetOf } from './rulesets';
import type { TableServices } from './services';

/** Keeps a table's facts the same as the store's: nothing is believed until it has been written. */
export class Ledger {
  /** A write failed, and may or may not have landed. Nothing is decided until the table has been reloaded. */
  inDoubt = false;
  private readonly claim: Claim;
  private current: Facts;

  constructor(
    private readonly services: TableServices,
    loaded: LoadedTable,
  ) {
    this.claim = loaded.claim;
    this.current = factsOf(loaded, new Attendance(), services.log);
  }

  get facts(): Facts {
    return this.current;
  }

  async commit(update: Update): Promise<void> {
    const { table, start, decision, end, chat, erase } = update;
    if (!(table ?? start ?? decision ?? end ?? chat ?? erase)) return;
    try {
      await this.services.store.write(this.claim, { table, start, decision, end, chat, erase });
    } catch (error) {
      this.inDoubt = true;
      throw error;
    }
    const before = this.current;
    this.current = {
      table: table ?? before.table,
      ruleset: update.ruleset ?? before.ruleset,
      live: update.live === undefined ? before.live : update.live,
      chat: chat ? [...before.chat.slice(1 - CHAT_LINES_KEPT), chat] : before.chat,
      attendance: before.attendance,
    };
    if (end) this.services.meter.matchEnded(before.table.game, end.status);
  }

  /** Makes the facts fit to decide on: reloads them if in doubt, and stops a match that could not be replayed. */
  async settle(): Promise<void> {
    if (this.inDoubt) {
      const loaded = await this.services.store.reloadTable(this.claim);
      this.current = factsOf(loaded, this.current.attendance, this.services.log);
      this.inDoubt = false;
    }
    if (!this.isSettled) await this.commit(endMatch(this.current, 'stopped', null));
  }

  get isSettled(): boolean {
    return !this.inDoubt && (this.current.live !== null || !isMatchRunning(this.current.table));
  }

  async stopMatch(fault: GameFault): Promise<void> {
    const { table, live } = this.current;
    const running = isMatchRunning(table) ? live : null;
    // The fault is worth logging even if the store cannot give its record.
    const played = running && (await this.services.store.readMatch(running.info.id).catch(() => null));
    logFault(this.services.log, fault, played);
    if (running) await this.commit(endMatch(this.current, 'stopped', null));
  }
}

function factsOf({ table, match, chat }: LoadedTable, attendance: Attendance, log: Logger): Facts {
  const ruleset = rulesetOf(table.game, table.options);
  const facts = { table: { ...table, options: ruleset.plan.options }, ruleset, live: null, chat, attendance };
  if (match === null) return facts;
  try {
    return { ...facts, live: wakeMatch(match, match.decisions, match.end) };
  } catch (cause) {
    if (match.end === null) logFault(log, new GameFault(cause, 'waking the match'), match);
    return facts;
  }
}

type Played = MatchStart & { readonly decisions: readonly StoredDecision[] };

/** The record replays to the step before the fault, and `during` is what was tried next. */
function logFault(log: Logger, fault: GameFault, played: Played | null): void {
  const record =
    played &&
    makeRecord({
      ...played,
      startedAt: new Date(played.startedAt).toISOString(),
      endedAt: new Date().toISOString(),
      result: null,
    });
  log.error({ err: fault.cause, during: fault.during, match: played?.id, record }, 'A fault in a game stopped a match');
}
